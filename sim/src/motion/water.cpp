#include "motion/water.hpp"

namespace fixstep::detail {
namespace {

void check_water(Loading& loading) {
    if (!check_volume(loading)) loading.refuse("water", "water needs a collider with trigger = true");
}

}  // namespace

void add_water(RulesBuilder& builder) {
    builder.component<Water>().on_load<Water>(check_water);
    builder.can_set<Water>(
        [](const World& world, Entity entity, const Water&) { return check_trigger(world, entity); });
}

Entity water_round(const World& world, const Vec3& point, Channel channel) {
    // Most worlds have no water, so return before building the AABB.
    if (world.column<Water>().size() == 0) return {};
    return find_volume<Water>(world, Aabb{point, point}.swept({}, touch_tolerance),
                              [&](Entity volume) { return is_in_volume(world, volume, point, channel); });
}

}  // namespace fixstep::detail
