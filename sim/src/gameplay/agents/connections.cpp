// Players who come and go, and the bots that stand in for them.
#include <fixstep/sim/bot.hpp>
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/connection.hpp>
#include <fixstep/sim/match.hpp>
#include <fixstep/sim/navigation.hpp>
#include <fixstep/sim/senses.hpp>

#include "characters/characters.hpp"
#include "gameplay/agents/agents.hpp"
#include "gameplay/combat/respawn.hpp"
#include "gameplay/navigation/navigation.hpp"

namespace fixstep::detail {
namespace {

bool is_absent(const World& world, const Character& character) {
    return character.player >= 0 && world.input<Connection>(static_cast<std::uint32_t>(character.player)).absent;
}

void prepare_stand_in(Loading& loading) {
    const auto* match = loading.scene->singletons.find<Match>();
    if (match != nullptr && match->stand_in &&
        (loading.blueprint.find<Character>()->player >= 0 || is_for_joiners(loading)))
        bake_navmesh_for(loading);
}

void take_over(World& world, Entity entity) {
    if (world.find<Bot>(entity) != nullptr || !check_navmesh(world, entity).empty()) return;
    world.set(entity, StandIn{world.find<Orders>(entity) != nullptr, world.find<Senses>(entity) != nullptr});
    world.set(entity, Bot{});
}

void hand_back(World& world, Entity entity, StandIn stand_in) {
    world.remove<StandIn>(entity);
    world.remove<Bot>(entity);
    if (!stand_in.had_senses) world.remove<Senses>(entity);
    if (!stand_in.had_orders) world.remove<Orders>(entity);
    if (auto* orders = world.find<Orders>(entity)) {
        orders->move_to = orders->aim_at = {};
        orders->fire = false;
    }
}

void follow_connections(World& world) {
    bool is_anyone_away = false;
    for (std::uint32_t player = 0; player < world.rules().settings().players; ++player) {
        const bool absent = world.input<Connection>(player).absent,
                   was = world.previous_input<Connection>(player).absent;
        if (absent && !was) world.emit(Disconnected{player});
        if (was && !absent) world.emit(Connected{player});
        is_anyone_away = is_anyone_away || absent || was;
    }
    const bool has_stand_ins = world.singleton<Match>().stand_in;
    for (auto [entity, stand_in] : world.each<StandIn>()) {
        if (!has_stand_ins || !is_absent(world, world.find_or_default<Character>(entity)))
            hand_back(world, entity, stand_in);
    }
    if (!is_anyone_away) return;
    for (auto [entity, character, controls] : world.each<Character, Controls>()) {
        if (is_absent(world, character)) {
            // A neutral input would turn a character with absolute aim to the angle 0.
            controls.yaw = character.yaw;
            controls.pitch = character.pitch;
            if (has_stand_ins) take_over(world, entity);
        } else if (character.player >= 0 &&
                   world.previous_input<Connection>(static_cast<std::uint32_t>(character.player)).absent) {
            keep_facing(world, entity);
        }
    }
}

}  // namespace

void add_connections(RulesBuilder& builder) {
    builder.input<Connection>().component<StandIn>().event<Connected>(1).event<Disconnected>(1);
    builder.on_load<Character>(prepare_stand_in).system_before("bots", "fixstep.connections", follow_connections);
}

}  // namespace fixstep::detail
