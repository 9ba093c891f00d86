#include "projectiles/sticking.hpp"

#include <fixstep/sim/projectile.hpp>

#include "motion/attachments.hpp"

namespace fixstep::detail {
namespace {

bool hangs_from_a_projectile(const World& world, Entity entity) {
    for (std::uint32_t depth = 0; depth < limits::hierarchy; ++depth) {
        const auto* attachment = world.find<Attachment>(entity);
        if (attachment == nullptr) break;
        entity = attachment->entity;
        if (world.find<Projectile>(entity) != nullptr) return true;
    }
    return false;
}

}  // namespace

void Sticking::stick(World& world, Entity projectile, Entity ground) {
    if (is_static(ground) || world.find<Projectile>(ground) != nullptr) return;
    if (!most_levels_) most_levels_ = deepest_hierarchy(world);
    attach_shallow(world, projectile, ground, {.outlives = true}, *most_levels_);
    // Only `ground` and its ancestors have gained levels, so measure again only if one of them is a projectile.
    if (hangs_from_a_projectile(world, ground)) most_levels_.reset();
}

}  // namespace fixstep::detail
