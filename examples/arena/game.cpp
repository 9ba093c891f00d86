// A round-based arena, with doors, jump pads, teleporters, upgrades and a lobby. docs/recipes.md explains each.
#include "game.hpp"

#include <algorithm>

#include <fixstep/sim/character.hpp>
#include <fixstep/sim/inventory.hpp>
#include <fixstep/sim/match.hpp>
#include <fixstep/sim/rounds.hpp>
#include <fixstep/sim/trajectory.hpp>
#include <fixstep/sim/weapon.hpp>

using namespace fixstep;

struct Door {
    Vec3 slide{};
    Fixed reach = 3;
};
FIXSTEP_COMPONENT(Door, "door", slide, reach);

void work_doors(World& world) {
    for (auto [entity, door, mover] : world.each<Door, Trajectory>()) {
        const Vec3 closed = world.rules().find_initial<Transform>(entity)->position;
        bool is_open = false;
        for (auto [other, character, at] : world.each<Character, Transform>())
            is_open = is_open || length(at.position - closed) < door.reach;
        const Vec3 wanted = is_open ? closed + door.slide : closed;
        if (mover.target.position(world) != wanted) retarget(world, entity, Target::at(wanted));
    }
}

struct JumpPad {
    Vec3 velocity{};
};
FIXSTEP_COMPONENT(JumpPad, "jump_pad", velocity);

void throw_from_pads(World& world) {
    for (const auto& [entity, trigger] : world.previous_events<Entered>()) {
        const auto* pad = world.find<JumpPad>(trigger);
        if (pad != nullptr && world.find<Character>(entity) != nullptr) world.set(entity, Velocity{pad->velocity});
    }
}

struct Teleporter {
    Entity exit{};
};
FIXSTEP_COMPONENT(Teleporter, "teleporter", exit);

void teleport(World& world) {
    for (const auto& [entity, trigger] : world.events<Entered>()) {
        const auto* teleporter = world.find<Teleporter>(trigger);
        if (teleporter == nullptr || world.find<Character>(entity) == nullptr) continue;
        world.set(entity, *world.find<Transform>(teleporter->exit));
        world.set(entity, Velocity{});
    }
}

struct Upgrade {
    std::int32_t damage = 0;
    Padding<4> padding{};
    Fixed speed{};
};
FIXSTEP_COMPONENT(Upgrade, "upgrade", damage, padding, speed);

void give_upgrades(World& world) {
    for (const auto& [taker, pickup] : world.events<PickedUp>()) {
        const auto& upgrade = world.find_or_default<Upgrade>(pickup);
        world.change<WeaponTuning>(weapon_in_hand(world, taker), [&](auto& gun) { gun.damage += upgrade.damage; });
        world.change<CharacterTuning>(taker, [&](auto& legs) { legs.walk_speed += upgrade.speed; });
    }
}

struct Readiness {
    bool is_ready = false;
};
FIXSTEP_RECORD(Readiness, "readiness", is_ready);

void run_lobby(World& world) {
    const std::span<Readiness> players = world.player_states<Readiness>();
    for (auto [player, ready] : world.commands<Ready>()) players[player].is_ready = true;
    auto& match = world.singleton<Match>();
    if (match.score_limit != 0 || !std::all_of(players.begin(), players.end(), std::mem_fn(&Readiness::is_ready)))
        return;
    match.score_limit = 2;
    start_match(world);
}

RulesBuilder arena_game() {
    RulesBuilder game = RulesBuilder::standard();
    game.game("arena", "1.0");

    game.component<Door>().system(Phase::input, "doors", work_doors);

    game.component<JumpPad>().keep_events<Entered>().system(Phase::input, "jump_pads", throw_from_pads);

    game.component<Teleporter>().system(Phase::triggers, "teleporters", teleport);

    game.component<Upgrade>().system(Phase::triggers, "upgrades", give_upgrades);

    game.command<Ready>().player_state<Readiness>().system(Phase::input, "lobby", run_lobby);

    return game;
}
