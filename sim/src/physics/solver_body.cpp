// Builds a SolverBody from an entity's components, and works out how a body responds to a push.
#include "physics/solver_body.hpp"

#include <fixstep/core/math.hpp>
#include <fixstep/sim/attachments.hpp>
#include "world/broad_phase.hpp"

namespace fixstep::detail {
namespace {

/// Beyond any change that could matter, and small enough for products with it to fit.
constexpr Fixed greatest_change = 1'000'000;

/// Moments of inertia that differ by less differ only by rounding.
constexpr Fixed same_moment = Fixed::from_raw(1 << 8);

Basis along_world(const Basis& matrix, const Basis& axes) {
    if (max(max_norm({matrix.x.y, matrix.x.z, matrix.y.z}), abs(matrix.x.x - matrix.y.y)) < same_moment) {
        // Fast path for most shapes: the inertia is the same about every axis perpendicular to the local Z.
        const Vec3 &z = axes.z, excess = z * (matrix.z.z - matrix.x.x);
        const Fixed xy = excess.x * z.y, xz = excess.x * z.z, yz = excess.y * z.z;
        const Vec3 diagonal = scaled(excess, z);
        return {
            {matrix.x.x + diagonal.x, xy, xz}, {xy, matrix.x.x + diagonal.y, yz}, {xz, yz, matrix.x.x + diagonal.z}};
    }
    const Vec3 x{axes.x.x, axes.y.x, axes.z.x}, y{axes.x.y, axes.y.y, axes.z.y}, z{axes.x.z, axes.y.z, axes.z.z};
    const Vec3 of_x = matrix.to_local(x), of_y = matrix.to_local(y);
    const Fixed xy = dot(y, of_x), xz = dot(z, of_x), yz = dot(z, of_y);
    return {{dot(x, of_x), xy, xz}, {xy, dot(y, of_y), yz}, {xz, yz, dot(z, matrix.to_local(z))}};
}

void lock(SolverBody& body, const BodyTuning& tuning) {
    for (const Freedom freedom : tuning.lock)
        body.locks |= static_cast<std::uint8_t>(1U << static_cast<unsigned>(freedom));
    body.velocity = body.unlocked(body.velocity);
    body.spin = body.unlocked_spin(body.spin);
    // Holding one axis still takes a torque, which also acts on the others.
    Basis& inverse = body.inverse_inertia;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const Vec3 row = inverse[axis];
        if (((body.locks >> (3 + axis)) & 1) == 0 || row[axis] <= 0) continue;
        inverse = {inverse.x - row * (row.x / row[axis]), inverse.y - row * (row.y / row[axis]),
                   inverse.z - row * (row.z / row[axis])};
    }
    const Vec3 free = body.unlocked_spin({1, 1, 1});
    inverse = {scaled(inverse.x, free) * free.x, scaled(inverse.y, free) * free.y, scaled(inverse.z, free) * free.z};
}

}  // namespace

BodyColumns::BodyColumns(const World& world)
    : bodies(world.column<Body>()),
      tunings(world.column<BodyTuning>()),
      colliders(world.column<Collider>()),
      transforms(world.column<Transform>()),
      velocities(world.column<Velocity>()),
      spins(world.column<Spin>()),
      owners(MotionOwners::of(world)),
      solids_(broad_phase_of(world).level().solids.data()),
      own_solids_(&broad_phase_of(world).own_solids()) {}

SolverBody body_of(const World& world, Entity entity) {
    SolverBody body;
    BodyColumns{world}.describe(entity, body);
    return body;
}

void BodyColumns::describe(Entity entity, SolverBody& body) const {
    const auto& tuning = tunings[entity.index];
    body.entity = entity;
    body.kind = SolverBody::Kind::body;
    body.solid = &solid(entity.index);
    body.at = transforms[entity.index];
    const MassProperties& mass_properties = body.solid->mass_properties;
    body.axes = Basis::of(body.at.rotation);
    const Vec3 centre = mass_properties.centre + tuning.ballast;
    body.centre = centre == Vec3{} ? body.at.position : body.at.position + body.axes.to_world(centre);
    body.velocity = at_most(velocities[entity.index].linear, limits::speed);
    body.spin = in_radians(at_most(spins[entity.index].degrees, limits::spin));
    body.mass = max(tuning.mass, limits::least_mass);
    body.radius = tuning.ballast == Vec3{} ? mass_properties.radius : mass_properties.radius + length(tuning.ballast);
    body.lever = mass_properties.lever;
    body.per_lever = 1 / mass_properties.lever;
    body.inverse_inertia = along_world(mass_properties.inverse_inertia, body.axes);
    body.rolling_resistance = tuning.rolling_resistance;
    if (!tuning.lock.empty()) lock(body, tuning);
}

Change response_to(const SolverBody& body, const Push& push) {
    const auto per_mass = [&](const Vec3& v) {
        return clamp_length(push.velocity_change ? v : v / body.mass, greatest_change);
    };
    const auto per_lever = [&](const Vec3& v) { return clamp_length(v / body.lever, greatest_change); };
    Change change{per_mass(push.linear), push.velocity_change ? in_radians(per_mass(push.angular)) : Vec3{}};
    Vec3 torque = push.velocity_change ? Vec3{} : per_lever(push.angular / body.mass);
    if (push.at) torque += cross(clamp_length(per_lever(*push.at - body.centre), 1000), change.linear);
    change.angular += per_lever(body.inverse_inertia.to_local(clamp_length(torque, greatest_change)));
    return {body.unlocked(change.linear), body.unlocked_spin(change.angular)};
}

void add_forces(World& world, Entity entity, const Change& change) {
    const auto* before = world.find<Forces>(entity);
    const Forces sum = before != nullptr ? *before : Forces{};
    world.set(entity, Forces{clamp_length(sum.linear + change.linear, greatest_change),
                             clamp_length(sum.angular + change.angular, greatest_change)});
}

Quat turned_by(const Quat& rotation, const Vec3& turn) {
    if (turn == Vec3{}) return rotation;
    // Taylor series of sine and cosine. Up to a fifth of a radian, the next terms are below Fixed::unit().
    const Vec3 part = half(turn);
    const Fixed square = dot(part, part);
    Vec3 vector = part * (1 - square * (0.16666666667_fx - square * 0.00833333333_fx));
    Fixed cosine = 1 - square * (0.5_fx - square * (0.04166666667_fx - square * 0.00138888889_fx));
    if (max_norm(part) > 0.06_fx) {
        const Polar polar = to_polar(part);
        const SinCos angle = sin_cos(polar.length);
        vector = polar.direction * angle.sin;
        cosine = angle.cos;
    }
    return normalise(Quat{vector.x, vector.y, vector.z, cosine} * rotation);
}

}  // namespace fixstep::detail
