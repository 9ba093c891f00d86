#include <fixstep/sim/character.hpp>

#include "parts.hpp"

namespace fixstep::workloads::crowd {
namespace {

struct Tally {
    Fixed distance;
    Int64 ticks_in_air;
};
FIXSTEP_RECORD(Tally, "crowd_tally", distance, ticks_in_air);

void tally_up(World& world) {
    auto& tally = world.singleton<Tally>();
    for (auto [entity, character] : world.each<Character>()) {
        const Vec3 travel = world.travel(entity);
        tally.distance += length({travel.x, travel.y, 0});
        tally.ticks_in_air.value += character.mode == MovementMode::falling ? 1 : 0;
    }
}

/// Steering in the air only adds speed. The peers' characters lose their old heading at once there too, so ours must.
void turn_in_the_air(World& world) {
    for (auto [entity, character, velocity] : world.each<Character, Velocity>()) {
        if (character.mode == MovementMode::falling) velocity.linear = {0, 0, velocity.linear.z};
    }
}

bool changes_controls(std::uint32_t character, std::int64_t tick) {
    return tick % 30 == 0 || jumps(character, tick) || jumps(character, tick - 1);
}

void drive_the_rest(World& world) {
    const std::int64_t tick = world.tick();
    std::uint32_t number = 0;
    for (auto [entity, character, own] : world.each<Character, Controls>()) {
        if (character.player < 0 && changes_controls(number, tick)) own = controls(number, tick);
        ++number;
    }
}

}  // namespace

Controls controls(std::uint32_t player, std::int64_t tick) {
    return {.forward = 1, .yaw = heading(player, tick), .jump = jumps(player, tick)};
}

void drive(std::uint32_t count, std::int64_t tick, Inputs& inputs) {
    for (std::uint32_t player = 0; player < count; ++player) {
        if (changes_controls(player, tick)) inputs.set(player, controls(player, tick));
    }
}

std::vector<Measure> measures(const World& world, std::uint32_t count) {
    const auto& tally = world.singleton<Tally>();
    const Fixed samples = count * world.tick();
    return {{"mean_speed", tally.distance * 60 / samples}, {"share_in_air", tally.ticks_in_air.value / samples}};
}

Vec3 start(std::uint32_t character) {
    const Fixed x = 12 * Fixed{character % 8} - 45, y = 12 * Fixed{character / 8} - 45;
    return {x, y, ground_height(x, y) + 0.95_fx};
}

std::int32_t heading(std::uint32_t character, std::int64_t tick) {
    return static_cast<std::int32_t>(Random{static_cast<std::uint64_t>(tick / 30) * characters + character}.below(360));
}

bool jumps(std::uint32_t character, std::int64_t tick) { return (tick + 7 * character) % 90 == 89; }

void add(Scene& scene, RulesBuilder& builder, std::uint32_t count, const Plots& plots) {
    const CharacterTuning instant{.acceleration = 1000, .braking = 1000, .air_control = 1, .aim = Aim::absolute};
    for (std::uint32_t i = 0; i < count * plots.count(); ++i) {
        const Character character{.player = i < count ? static_cast<std::int32_t>(i) : -1};
        scene.add().at(plots.place(i / count, start(i % count))).with(character).with(instant);
    }
    if (plots.count() > 1) builder.system(Phase::input, "drive_the_rest", drive_the_rest);
    builder.system(Phase::input, "turn_in_the_air", turn_in_the_air);
    builder.singleton<Tally>().system(Phase::senses, "count_steps", tally_up);
}

Workload make() {
    Scene scene = yard();
    RulesBuilder builder = RulesBuilder::standard();
    add(scene, builder, characters);
    return {"crowd", *builder.build(scene), ticks,
            [](std::int64_t tick, Inputs& inputs) { drive(characters, tick, inputs); },
            [](const World& world) { return measures(world, characters); }};
}

}  // namespace fixstep::workloads::crowd
