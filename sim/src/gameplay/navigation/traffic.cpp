// Two who meet in the air or on a ladder would fall, so units take turns there.
#include "gameplay/navigation/traffic.hpp"

#include "world/broad_phase.hpp"

namespace fixstep::detail::nav {
namespace {

/// How far beyond the ends of a passage those who come the other way may wait.
constexpr Fixed waiting_room = 1.5_fx;

/// The passage that another character is on. Null if it is on none.
const Passage* passage_under(const NavContext& context, Entity other) {
    const auto* navigator = context.world.find<Navigator>(other);
    if (navigator == nullptr || navigator->status != OrderStatus::moving || navigator->corners.size() != 1)
        return nullptr;
    const NavMesh* ground = context.meshes.mesh_for(context.world, other, *context.world.find<CharacterTuning>(other));
    const bool is_on_one = ground != nullptr && navigator->passage < ground->passages.size();
    return is_on_one ? &ground->passages[navigator->passage] : nullptr;
}

/// Of two who have yet to set out, the lower entity has the right of way.
bool is_oncoming(const NavContext& context, const Unit& unit, const Passage& own, Entity other) {
    const Passage* theirs = passage_under(context, other);
    if (theirs == nullptr) return own.is_ladder && context.world.find<Character>(other)->mode == MovementMode::climbing;
    const Vec2i way = own.to.spot.at - own.from.spot.at;
    const Grains off_the_line = std::abs(cross(with_length(way, metre), theirs->to.spot.at - own.from.spot.at)) / metre;
    return theirs->entity == own.entity && off_the_line < 3 * grains(unit.tuning->radius) &&
           dot(way, theirs->to.spot.at - theirs->from.spot.at) < 0 &&
           (context.world.find<Navigator>(other)->has_taken_off || other < unit.agent.self);
}

bool is_in_the_way(const NavContext& context, const Unit& unit, const Passage& jump, Entity other) {
    const Vec2i offset =
                    spot_of(context.meshes.to_local(context.world.find<Transform>(other)->position)).at - unit.feet.at,
                way = jump.to.spot.at - unit.feet.at, ahead = with_length(way, metre);
    const Grains touching = grains(unit.tuning->radius + context.world.find<CharacterTuning>(other)->radius);
    const Grains along = dot(offset, ahead) / metre;
    return along > touching / 4 && along < norm(way) + touching && std::abs(cross(offset, ahead)) / metre < touching;
}

}  // namespace

Traffic traffic_on(const NavContext& context, const Unit& unit, const Passage& passage) {
    const World& world = context.world;
    const Vec3 from = context.meshes.to_world(point_of(passage.from.spot) + Vec3{0, 0, half(unit.tuning->height)});
    const Vec3 way = context.meshes.to_world(point_of(passage.to.spot) - point_of(passage.from.spot));
    Filter filter = unit.agent.ground->params.filter();
    filter.ignore = unit.agent.self;
    Traffic worst = Traffic::clear;
    for_each_overlapped(
        world, Shape::sphere(waiting_room), {from, {}}, way, {.filter = filter, .statics = false}, [&](Entity other) {
            if (world.find<Character>(other) == nullptr || world.find<CharacterTuning>(other) == nullptr) return;
            if (is_oncoming(context, unit, passage, other)) {
                worst = Traffic::oncoming;
            } else if (!passage.is_ladder && is_in_the_way(context, unit, passage, other)) {
                const bool moves_on = world.find_or_default<Navigator>(other).status == OrderStatus::moving;
                worst = std::max(worst, moves_on ? Traffic::passing : Traffic::standing);
            }
        });
    return worst;
}

}  // namespace fixstep::detail::nav
