// Capture the flag, as a game's own component, event and two systems.
#include "game.hpp"

#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/bot.hpp>
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/match.hpp>

using namespace fixstep;

struct Flag {
    Label team;
    Padding<4> padding;
    Vec3 home;
    Entity carrier;
};
FIXSTEP_COMPONENT(Flag, "flag", team, padding, home, (carrier, internal));

struct Captured {
    Entity entity;
    Entity flag;
};
FIXSTEP_RECORD(Captured, "captured", entity, flag);

constexpr Fixed grasp = 1;

/// The nearest living member of any team within grasp, for whom `qualifies(team)` holds.
template <class Qualifies>
Entity nearest_to(const World& world, const Vec3& place, Qualifies qualifies) {
    Entity nearest;
    Fixed least = grasp;
    for (auto [entity, character, team, at] : world.each<Character, Team, Transform>()) {
        const Fixed distance = length(at.position - place);
        if (distance >= least || !qualifies(team.name)) continue;
        nearest = entity;
        least = distance;
    }
    return nearest;
}

void send_home(World& world, Entity entity, Flag& flag) {
    detach(world, entity);
    flag.carrier = {};
    world.set(entity, Transform{flag.home, {}});
}

void carry(World& world, Entity entity, Flag& flag) {
    if (!world.is_enabled<Character>(flag.carrier)) {
        detach(world, entity);
        flag.carrier = {};
        return;
    }
    const Label team = world.find<Team>(flag.carrier)->name;
    for (auto [other, own] : world.each<Flag>()) {
        if (own.team != team || length(world.find<Transform>(flag.carrier)->position - own.home) > grasp) continue;
        award(world, flag.carrier, 1);
        world.emit(Captured{flag.carrier, entity});
        return send_home(world, entity, flag);
    }
}

/// An enemy takes a flag that lies free. Its own team returns one that has been dropped.
void handle_flags(World& world) {
    for (auto [entity, flag, at] : world.each<Flag, Transform>()) {
        const Label side = flag.team;
        const bool is_home = at.position == flag.home;
        if (flag.carrier) {
            carry(world, entity, flag);
        } else if (const Entity finder =
                       nearest_to(world, at.position, [&](Label team) { return team != side || !is_home; })) {
            if (world.find<Team>(finder)->name == side) {
                send_home(world, entity, flag);
            } else if (attach(world, entity, finder, {.local = Transform{}, .outlives = true})) {
                flag.carrier = finder;
            }
        }
    }
}

/// A bot goes for the enemy's flag, and takes it to its own. While a friend has that, it fights.
void send_bots(World& world) {
    for (auto [entity, bot, team] : world.each<Bot, Team>()) {
        Entity ours, theirs;
        for (auto [each, flag] : world.each<Flag>()) (flag.team == team.name ? ours : theirs) = each;
        const auto* wanted = world.find<Flag>(theirs);
        if (wanted != nullptr) bot.errand = !wanted->carrier ? theirs : wanted->carrier == entity ? ours : Entity{};
    }
}

RulesBuilder capture_the_flag() {
    RulesBuilder game = RulesBuilder::standard();
    game.game("capture the flag", "1.0").component<Flag>().event<Captured>();
    game.system_before("bots", "send_bots", send_bots).system(Phase::triggers, "flags", handle_flags);
    return game;
}
