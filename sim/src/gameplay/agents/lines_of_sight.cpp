#include "gameplay/agents/lines_of_sight.hpp"

#include <fixstep/sim/attachments.hpp>

#include "motion/owners.hpp"
#include "world/broad_phase.hpp"

namespace fixstep::detail {
namespace {

bool is_no_cover(const World& world, Entity entity, Entity observer) {
    return is_see_through(world, entity) || is_attached_to(world, entity, observer) ||
           is_attached_to(world, observer, entity);
}

bool has_moving_cover(const World& world) {
    const BroadPhase& broad_phase = broad_phase_of(world);
    const Filter ray;
    bool has_any = false;
    for (std::uint32_t word = 0; word < broad_phase.with_proxy().words() && !has_any; ++word) {
        const std::uint64_t opaque = ~MotionOwners::of(world).bits_with_trait(word, &MotionKind::is_see_through);
        for_each_bit(word, broad_phase.with_proxy().word(word) & opaque, [&](std::uint32_t index) {
            has_any = has_any || broad_phase.colliders(false)[index].solid->blocks(ray.channel, ray.responses);
        });
    }
    return has_any;
}

}  // namespace

bool LinesOfSight::is_clear(Entity observer, const Vec3& eye, Entity other, const Vec3& point) {
    if (!has_moving_cover_) has_moving_cover_ = has_moving_cover(*world_);
    // Stop the ray just short, so that a point on a surface counts as on this side of it.
    const Vec3 way = move_towards(point, eye, 2 * touch_tolerance) - eye;
    const Filter filter{.ignore = observer, .also_ignore = other, .skip = is_no_cover};
    if (!*has_moving_cover_) return !raycast_level(broad_phase_of(*world_), eye, way, filter);
    const std::optional<Hit> hit = raycast(*world_, eye, way, filter);
    return !hit || is_attached_to(*world_, hit->entity, other);
}

}  // namespace fixstep::detail
