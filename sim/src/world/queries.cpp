#include <fixstep/sim/queries.hpp>

#include "world/broad_phase.hpp"

namespace fixstep {
namespace {

using detail::Cast;
using detail::farthest_start;
using detail::Proxy;

/// From farthest_start, a motion under 2^19 m stays on the trees' grid.
constexpr int longest_motion_bits = Fixed::fraction_bits + 19;

/// A motion, halved as often as it takes to be in range. What is cut off lies beyond the world.
struct Shortened {
    Vec3 motion;
    int halvings;

    FIXSTEP_INLINE explicit Shortened(const Vec3& whole)
        : motion(whole), halvings(std::max(0, bit_width(Wide{max_norm(whole).raw()}) - longest_motion_bits)) {
        for (int i = 0; i < halvings; ++i) motion = half(motion);
    }

    /// The same hit, as a fraction of the whole motion.
    [[nodiscard]] std::optional<Hit> lengthen(std::optional<Hit> hit) const {
        if (hit) hit->fraction = Fixed::from_raw(hit->fraction.raw() >> halvings);
        return hit;
    }
};

Fixed clamp_size(Fixed size) { return clamp(size, limits::least_size, limits::greatest_size); }

/// Calls `use` with the shape as a Round, a Box or a Whole.
template <class Use>
auto as_mover(const Shape& shape, const Transform& at, Use use) {
    const bool is_round = shape.radius() != 0;
    const bool upright = is_round && (shape.core().z == 0 || (at.rotation.x == 0 && at.rotation.y == 0));
    const Basis axes = upright ? Basis{} : Basis::of(is_unit(at.rotation) ? at.rotation : normalise(at.rotation));
    if (is_round) return use(detail::Round{at.position, axes.z, shape.core().z, shape.radius()});
    if (const detail::Solid* solid = shape.solid()) return use(detail::Whole{at.position, axes, solid});
    return use(detail::Box{at.position, axes, shape.core()});
}

/// Without a `world`, only the static colliders count.
template <class Mover>
std::optional<Hit> first_hit(const detail::BroadPhase& broad_phase, const World* world, const Mover& mover,
                             const Vec3& motion, const Filter& filter, Inside inside) {
    std::optional<Hit> first;
    if (max_norm(mover.centre) > farthest_start) return first;
    const Shortened shortened{motion};
    const Response least = std::max(filter.at_least, Response::overlap);
    broad_phase.for_each_hit(
        Cast<Mover>{mover, shortened.motion, inside}, filter.responses,
        [&](const Proxy& proxy) { return detail::response_of(world, filter, proxy) >= least; },
        [&](const Hit& hit) {
            if (!first || detail::comes_before(hit, *first)) first = hit;
            return first->fraction;
        },
        world != nullptr ? detail::Among::all : detail::Among::level);
    return shortened.lengthen(first);
}

/// Inserts an entity into `kept`, which holds the lowest entities so far in order. `count` entities came before it.
void insert_sorted(std::span<Entity> kept, std::size_t count, Entity entity) {
    std::size_t place = std::min(count, kept.size());
    for (; place > 0 && entity < kept[place - 1]; --place) {
        if (place < kept.size()) kept[place] = kept[place - 1];
    }
    if (place < kept.size()) kept[place] = entity;
}

}  // namespace

Shape Shape::sphere(Fixed radius) { return capsule(radius, 0); }

Shape Shape::capsule(Fixed radius, Fixed height) {
    radius = clamp(radius, half(limits::least_size), half(limits::greatest_size));
    return {{0, 0, max(0, half(clamp_size(height)) - radius)}, radius};
}

Shape Shape::box(const Vec3& size) { return {half({clamp_size(size.x), clamp_size(size.y), clamp_size(size.z)}), 0}; }

std::optional<Shape> Shape::of(const Rules& rules, const Collider& collider) {
    if (is_surface(collider.shape)) return std::nullopt;
    if (collider.shape > ShapeKind::mesh) {
        const detail::Solid* solid = detail::solid_of(rules, collider);
        return solid == nullptr ? std::nullopt : std::optional{Shape{solid->core + abs(solid->middle), 0, solid}};
    }
    if (collider.shape == ShapeKind::box) return box(scaled(collider.size, collider.scale));
    return capsule(collider.radius * collider.scale.x, collider.height * collider.scale.z);
}

std::optional<Shape> Shape::of(const World& world, Entity entity) {
    const auto* collider = world.find<Collider>(entity);
    if (collider == nullptr || is_surface(collider->shape)) return std::nullopt;
    if (collider->shape < ShapeKind::mesh || is_static(entity)) return of(world.rules(), *collider);
    const detail::Solid* solid = detail::solid_of(world, entity);
    return Shape{solid->core + abs(solid->middle), 0, solid};
}

std::optional<Hit> raycast(const World& world, const Vec3& origin, const Vec3& motion, const Filter& filter) {
    return first_hit(detail::broad_phase_of(world), &world, detail::Ray{origin}, motion, filter, Inside::hit);
}

std::optional<Hit> sweep(const World& world, const Shape& shape, const Transform& from, const Vec3& motion,
                         const Filter& filter, Inside inside) {
    return as_mover(shape, from, [&](const auto& mover) {
        return first_hit(detail::broad_phase_of(world), &world, mover, motion, filter, inside);
    });
}

std::optional<Hit> detail::raycast_level(const BroadPhase& level, const Vec3& origin, const Vec3& motion,
                                         const Filter& filter) {
    return first_hit(level, nullptr, Ray{origin}, motion, filter, Inside::hit);
}

std::optional<Hit> detail::sweep_level(const BroadPhase& level, const Shape& shape, const Transform& from,
                                       const Vec3& motion, const Filter& filter, Inside inside) {
    return as_mover(shape, from,
                    [&](const auto& mover) { return first_hit(level, nullptr, mover, motion, filter, inside); });
}

std::optional<Hit> sweep_at(const World& world, Entity target, const Shape& shape, const Transform& from,
                            const Vec3& motion, Inside inside) {
    const detail::BroadPhase& broad_phase = detail::broad_phase_of(world);
    const Proxy* proxy = broad_phase.find(target);
    if (proxy == nullptr || max_norm(from.position) > farthest_start) return std::nullopt;
    const Shortened shortened{motion};
    return shortened.lengthen(as_mover(shape, from, [&]<class Mover>(const Mover& mover) {
        return detail::cast_at(*proxy, Cast<Mover>{mover, shortened.motion, inside}, 1, broad_phase.traversal());
    }));
}

std::size_t overlap(const World& world, const Shape& shape, const Transform& at, std::span<Entity> found,
                    const Filter& filter) {
    return detail::gather(world, shape, at, {}, {filter}, found);
}

std::size_t detail::gather(const World& world, const Shape& shape, const Transform& from, const Vec3& motion,
                           const OverlapQuery& query, std::span<Entity> found) {
    std::size_t count = 0;
    if (max_norm(from.position) > farthest_start) return count;
    const Response least = std::max(query.filter.at_least, Response::overlap);
    const auto wanted = [&](const Proxy& proxy) {
        const Response response = response_of(&world, query.filter, proxy);
        return response >= least && response <= query.at_most && proxy.entity > query.after;
    };
    const auto keep = [&](const Hit& hit) {
        insert_sorted(found, count++, hit.entity);
        return Fixed{1};
    };
    as_mover(shape, from, [&]<class Mover>(const Mover& mover) {
        broad_phase_of(world).for_each_hit(Cast<Mover>{mover, Shortened{motion}.motion, Inside::hit, true},
                                           query.filter.responses, wanted, keep,
                                           query.statics ? Among::all : Among::moving);
    });
    return count;
}

}  // namespace fixstep
