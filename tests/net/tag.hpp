#pragma once

#include <gmock/gmock.h>

#include <fixstep/net/session.hpp>

/// A tiny game, in which every input and the order of all commands show in the hash.
namespace fixstep::tag {

struct Pad {
    Axis run;
    Axis aim;
    bool fire = false;
    bool tap = false;
    Padding<2> padding;
};
FIXSTEP_RECORD(Pad, "pad", (run, between(-1, 1)), aim, fire, (tap, predicted_as_zero), padding);

struct Note {
    std::int32_t number = 0;
    std::array<std::int32_t, 4000> words{};
};
FIXSTEP_RECORD(Note, "note", number, words);

struct Runner {
    std::uint32_t player = 0;
    std::uint32_t notes = 0;  ///< How many have come, if they came in order.
    std::uint32_t taps = 0;
    std::uint32_t crossed = 0;
};
FIXSTEP_COMPONENT(Runner, "runner", player, notes, taps, crossed);

/// When a runner first passes x = 10.
struct Crossed {
    Entity entity;
};
FIXSTEP_RECORD(Crossed, "crossed", entity);

inline void move_runners(World& world) {
    for (auto [entity, runner, at] : world.each<Runner, Transform>()) {
        const Pad& pad = world.input<Pad>(runner.player);
        world.move_to(entity, {at.position + Vec3{pad.run.value(), pad.aim.value() / 1000, 0}});
        runner.taps += pad.tap ? 1 : 0;
        if (at.position.x >= 10 && runner.crossed++ == 0) world.emit(Crossed{entity});
        if (pad.fire && !world.previous_input<Pad>(runner.player).fire)
            world.spawn(world.rules().prefab("mark"), at, entity);
        for (auto [player, note] : world.commands<Note>()) {
            if (player == runner.player) runner.notes += std::cmp_equal(note.number, runner.notes) ? 1U : 1000U;
        }
    }
}

inline RulesBuilder game() {
    RulesBuilder builder;
    builder.game("tag", "1").input<Pad>().command<Note>().component<Runner>().event<Crossed>();
    return builder.system(Phase::movers, "move_runners", move_runners);
}

inline Rules rules(std::uint32_t players, const RulesBuilder& builder = game()) {
    Scene scene;
    scene.settings().players = players;
    scene.add_prefab("mark").with(Runner{.player = 99});
    for (std::uint32_t player = 0; player < players; ++player)
        scene.add("p" + std::to_string(player)).with(Runner{player});
    return *builder.build(scene);
}

/// Every player's analogue inputs change in every tick, with all of their bits.
inline void restless(std::int64_t tick, Inputs& inputs) {
    for (std::uint32_t player = 0; player < inputs.rules().settings().players; ++player) {
        Random random{static_cast<std::uint64_t>(tick) * 64 + player};
        inputs.set(player,
                   Pad{random.between(-1, 1), random.between(-180, 180), tick % 50 == player, random.chance(0.1_fx)});
    }
}

/// The same, with a numbered command from each player every 25 ticks.
inline void chatty(std::int64_t tick, Inputs& inputs) {
    restless(tick, inputs);
    for (std::uint32_t player = 0; tick % 25 == 0 && player < inputs.rules().settings().players; ++player) {
        Note note{static_cast<std::int32_t>(tick / 25)};
        if (tick == 50) note.words.fill(123'456'789);
        inputs.add_command(player, note);
    }
}

inline std::uint64_t offline_hash(const Rules& own, std::int64_t ticks, const InputSource& source) {
    World world{own};
    Inputs inputs{own};
    while (world.tick() < ticks) {
        inputs.clear_commands();
        source(world.tick(), inputs);
        world.step(inputs);
    }
    return world.hash();
}

inline Replay replay_in(std::span<const std::byte> bytes) {
    return *Replay::from_bytes({bytes.begin(), bytes.end()}, "a.fxr");
}
inline Replay replay_in(const std::string& bytes) { return replay_in(std::as_bytes(std::span{bytes})); }

}  // namespace fixstep::tag
