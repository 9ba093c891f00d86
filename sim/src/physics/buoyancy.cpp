// Buoyancy and drag. Each convex piece is cut into cells, and each cell contributes by its submerged volume.
#include <fixstep/core/math.hpp>
#include <fixstep/sim/gravity.hpp>
#include <fixstep/sim/water.hpp>

#include "motion/water.hpp"
#include "physics/bodies.hpp"
#include "physics/solver_body.hpp"
#include "world/broad_phase.hpp"

namespace fixstep {
namespace detail {
namespace {

/// Cells along each axis of a piece.
constexpr int cells = 4;

/// The plane of the water above or below a body.
struct Surface {
    Vec3 point;
    Vec3 up;

    [[nodiscard]] Fixed depth_of(const Vec3& place) const { return dot(point - place, up); }
};

std::optional<Surface> surface_at(const World& world, const SolverBody& body, Entity water, const Vec3& up) {
    const BroadPhase& broad_phase = broad_phase_of(world);
    const Proxy* proxy = broad_phase.find(water);
    if (proxy == nullptr || up == Vec3{}) return std::nullopt;
    if (!proxy->aabb().swept({}, body.radius).meets({body.centre, body.centre})) return std::nullopt;
    const Vec3 reach = up * body.radius;
    const std::optional<Hit> top =
        cast_at(*proxy, Cast<Ray>{{body.centre + reach}, reach * -2}, 1, broad_phase.traversal());
    if (!top || proxy->solid->responses.to(body.solid->channel) == Response::ignore) return std::nullopt;
    // A body below the surface may also be below the bottom of the water.
    if (top->fraction < 0.499_fx && !is_in_volume(world, water, body.centre, body.solid->channel)) return std::nullopt;
    return Surface{body.centre + reach - reach * (2 * top->fraction), up};
}

/// Calls `visit(place, volume)` for the submerged part of each cell. The unit of volume is the body's radius cubed.
template <class Visit>
void for_each_wet_cell(const SolverBody& body, const Surface& surface, const Vec3& ahead, Visit visit) {
    for (const Convex& local : body.solid->pieces) {
        const Convex piece = local.out_of(body.at.position, body.axes);
        const Fixed volume = volume_of(local, body.radius);
        if (piece.form == Form::round && piece.core.z == 0) {
            const Fixed x = clamp(surface.depth_of(piece.centre + ahead) / piece.radius + 1, 0, 2);
            if (x > 0) visit(piece.centre, volume * x * x * (3 - x) / 4);
            continue;
        }
        const Vec3 size = (piece.core + Vec3{piece.radius, piece.radius, piece.radius}) / cells;
        const Fixed half_height = dot(abs(piece.axes.to_local(surface.up)), size);
        List<Vec3, cells * cells * cells> places;
        for (int i = 0; i < cells * cells * cells; ++i) {
            const Vec3 step{2 * (i % cells) + 1 - cells, 2 * (i / cells % cells) + 1 - cells,
                            2 * (i / cells / cells) + 1 - cells};
            const Vec3 place = piece.centre + piece.axes.to_world(scaled(step, size));
            if (piece.form == Form::box || piece.contains(place, 0)) places.push_back(place);
        }
        if (places.empty()) places.push_back(piece.centre);
        const Fixed each = volume / places.size(), per_height = 1 / (2 * half_height);
        for (const Vec3& place : places) {
            const Vec3 next = place + ahead + cross(body.tumble, place - body.centre);
            const Fixed wet = min((surface.depth_of(next) + half_height) * per_height, 1);
            if (wet > 0) visit(place - surface.up * (half_height * (1 - wet)), each * wet);
        }
    }
}

Fixed whole_volume(const SolverBody& body) {
    Fixed volume = 0;
    for (const Convex& piece : body.solid->pieces) volume += volume_of(piece, body.radius);
    return max(volume, Fixed::unit());
}

/// Returns the accelerations from buoyancy and drag. They are taken where the body will be after the tick; otherwise it
/// would bob ever higher.
Change float_in(const World& world, SolverBody body, const Water& water, const Surface& surface, const Vec3& gravity) {
    const Fixed dt = world.dt(), volume = whole_volume(body);
    // `lightness` is the mass of water that the body can displace over its own mass, capped to keep a tick stable.
    const Fixed greatest = body.solid->mass_properties.inner_radius / max(length(gravity) * dt * dt, Fixed::unit());
    const Fixed lightness =
        min(stretched(stretched(water.density * body.radius * body.radius, body.radius * volume), 1 / body.mass),
            clamp(greatest, 2, 1000));
    const Fixed drag = min(water.drag * lightness * dt, 0.5_fx) / dt;
    body.tumble = body.spin * dt;
    Vec3 force, torque;
    const Fixed per_volume = 1 / volume;
    for_each_wet_cell(body, surface, body.velocity * dt, [&](const Vec3& place, Fixed wet) {
        const Vec3 own = ((water.current - body.velocity_at(place)) * drag - gravity * lightness) * (wet * per_volume);
        force += own;
        torque += cross(place - body.centre, own);
    });
    return {force, body.inverse_inertia.to_local(torque * body.per_lever) * body.per_lever};
}

/// Calls `use(body, water entity, surface, gravity)` for the first water volume that the body is in.
template <class Use>
void in_water(const World& world, const Gravity& fields, Entity entity, Use use) {
    const SolverBody body = body_of(world, entity);
    std::optional<Pull> pull;
    find_volume<Water>(world, Aabb{body.centre, body.centre}.swept({}, body.radius), [&](Entity volume) {
        if (!pull) pull = fields.on(entity);
        const std::optional<Surface> surface = surface_at(world, body, volume, pull->up);
        if (surface) use(body, volume, *surface, pull->acceleration);
        return surface.has_value();
    });
}

void buoy(World& world) {
    if (world.each<Water>() == std::default_sentinel) return;
    const Gravity fields{world};
    for (auto [entity, state] : world.each<Body>()) {
        if (state.asleep || !is_dynamic_body(world, entity)) continue;
        in_water(world, fields, entity,
                 [&world](const SolverBody& body, Entity volume, const Surface& surface, const Vec3& gravity) {
                     add_forces(world, body.entity,
                                float_in(world, body, *world.find<Water>(volume), surface, gravity));
                 });
    }
}

}  // namespace

void add_buoyancy(RulesBuilder& builder) { builder.system(Phase::bodies, "buoyancy", buoy); }

}  // namespace detail

Fixed submersion(const World& world, Entity body) {
    Fixed share = 0;
    if (!detail::is_dynamic_body(world, body)) return share;
    detail::in_water(world, detail::Gravity{world}, body,
                     [&](const detail::SolverBody& own, Entity, const detail::Surface& surface, const Vec3&) {
                         detail::for_each_wet_cell(own, surface, {}, [&](const Vec3&, Fixed wet) { share += wet; });
                         share /= detail::whole_volume(own);
                     });
    return min(share, 1);
}

}  // namespace fixstep
