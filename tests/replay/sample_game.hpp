#pragma once

#include <gmock/gmock.h>

#include <fixstep/sim/builder.hpp>
#include <fixstep/sim/character.hpp>

/// A small game with a type of its own in every role, to show that the tools need no code for them.
namespace fixstep::sample {

enum class Stance : std::uint8_t { calm, angry };
FIXSTEP_CHOICE(Stance, "calm", "angry");

struct Gadget {
    Axis throttle;
    std::int16_t gear = 0;
    bool horn = false;
    Stance stance = Stance::calm;
};
FIXSTEP_RECORD(Gadget, "gadget", (throttle, between(0, 2)), gear, horn, stance);

/// A command, which is reported again as an event.
struct Decree {
    Vec3 target;
    Ticks delay;
    Key ticket;
    List<Entity, 3> units;
    PrefabId build;
    std::int16_t amount = 1;
    bool urgent = false;
    Stance stance = Stance::calm;
};
FIXSTEP_RECORD(Decree, "decree", target, delay, ticket, units, build, (amount, between(0, 100)), urgent, stance);

struct Total {
    std::int32_t points = 0;
};
FIXSTEP_COMPONENT(Total, "total", points);

inline void keep_score(World& world) {
    for (auto [entity, score] : world.each<Total>()) {
        score.points += world.input<Gadget>(1).gear;
        for (auto [player, decree] : world.commands<Decree>()) score.points = score.points * 2 % 1000 + decree.amount;
    }
    for (auto [player, decree] : world.commands<Decree>()) world.emit(decree);
}

inline RulesBuilder game() {
    RulesBuilder builder = RulesBuilder::standard();
    builder.game("sample", "1").input<Gadget>().command<Decree>().event<Decree>().component<Total>();
    return builder.system(Phase::damage, "score", keep_score);
}

/// Two slots at ten ticks a second; a floor, a character and a scoreboard.
inline Scene scene(const std::string& hero = "hero") {
    Scene made;
    made.settings().players = 2;
    made.settings().tick_rate = 10;
    made.add_prefab("tower");
    made.add("floor").at({0, 0, -0.5_fx}).with(Collider::box({100, 100, 1}));
    made.add(hero).at({0, 0, 0.9_fx}).with(Character{.player = 0});
    made.add("board").at({-1.5_fx, 2, 3}).with(Total{});
    return made;
}

inline Rules rules(const RulesBuilder& builder = game()) { return *builder.build(scene()); }

/// Held inputs that change now and then, and commands from both players.
inline void drive(std::int64_t tick, Inputs& inputs) {
    inputs.clear_commands();
    if (tick % 4 == 0) inputs.set(0, Controls{.forward = 1, .turn = tick * 7 % 90, .jump = tick % 8 == 0});
    if (tick % 5 == 1) inputs.set(1, Gadget{.gear = static_cast<std::int16_t>(tick - 300)});
    if (tick % 11 != 3) return;
    inputs.add_command(1, Decree{.amount = 5});
    inputs.add_command(0, Decree{.amount = 6});
    inputs.add_command(1, Decree{.amount = 7});
}

/// The text of a Result's error, or "" if it succeeded.
template <class T>
std::string error_of(const Result<T>& result) {
    return result ? "" : result.error().text();
}

}  // namespace fixstep::sample
