// All that fixstep adds to a bare RulesBuilder.
#include <fixstep/sim/builder.hpp>
#include <fixstep/sim/world.hpp>

#include "animation/animation.hpp"
#include "characters/characters.hpp"
#include "coupling/coupling.hpp"
#include "gameplay/acting/acting.hpp"
#include "gameplay/agents/agents.hpp"
#include "gameplay/combat/combat.hpp"
#include "gameplay/combat/past_poses.hpp"
#include "gameplay/navigation/navigation.hpp"
#include "gameplay/vehicles/vehicles.hpp"
#include "motion/attachments.hpp"
#include "motion/gravity.hpp"
#include "movers/movers.hpp"
#include "physics/bodies.hpp"
#include "projectiles/projectiles.hpp"
#include "world/triggers.hpp"

namespace fixstep {
namespace {

void expire(World& world) {
    for (auto [entity, lifetime] : world.each<Lifetime>()) {
        if (lifetime.left.count <= 1) {
            world.despawn(entity);
        } else {
            --lifetime.left.count;
        }
    }
}

void add_all(RulesBuilder& builder) {
    builder.component<Velocity>().component<Modifiers>();
    detail::add_gravity(builder);
    detail::add_characters(builder);
    detail::add_routes(builder);
    detail::add_navigation(builder);
    detail::add_drift(builder);
    detail::add_mover_parts(builder);
    detail::add_movers(builder, {detail::gather_parts, detail::clear_the_way});
    detail::add_animation(builder);
    detail::add_projectiles(builder);
    detail::add_bodies(builder, detail::characters_and_movers());
    detail::add_overtaking(builder);
    detail::add_triggers(builder);
    detail::add_radial_forces(builder);
    detail::add_health(builder);
    detail::add_attributes(builder);
    detail::add_weapons(builder);
    detail::add_blades(builder);
    detail::add_scores(builder);
    detail::add_explosives(builder);
    detail::add_destructibles(builder);
    detail::add_deaths(builder);
    detail::add_ragdolls(builder);
    builder.component<Lifetime>().system(Phase::spawns, "lifetimes", expire);
    detail::add_vehicles(builder);
    detail::add_respawns(builder);
    detail::add_joining(builder);
    detail::add_rounds(builder);
    detail::add_sections(builder);
    detail::add_senses(builder);
    detail::add_bots(builder);
    detail::add_connections(builder);
    detail::add_state_machines(builder);
    detail::add_past_poses(builder);
    detail::add_attachments(builder);
}

}  // namespace

RulesBuilder RulesBuilder::standard() {
    RulesBuilder builder;
    builder.add_standard(add_all);
    return builder;
}

}  // namespace fixstep
