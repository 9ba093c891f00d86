#include <fixstep/workloads/arena.hpp>

#include <fixstep/core/math.hpp>
#include <fixstep/sim/blast.hpp>
#include <fixstep/sim/body.hpp>
#include <fixstep/sim/character.hpp>

#include "parts.hpp"

namespace fixstep::workloads::arena {
namespace {

struct Tally {
    Int64 ray_hits;
    Int64 awake_barrels;
};
FIXSTEP_RECORD(Tally, "arena_tally", ray_hits, awake_barrels);

/// The barrels are the world's last entities.
void set_off(World& world, const Counts& counts) {
    const std::optional<std::uint32_t> barrel = blasted_barrel(counts, world.tick());
    const auto* at = barrel ? world.find<Transform>({counts.projectiles + counts.characters + *barrel, 1}) : nullptr;
    const Blast blast{.radius = blast_radius,
                      .impulse = blast_speed,
                      .responses = Responses::all(Response::ignore).with(channels::world, Response::block),
                      .velocity_change = true,
                      .occlusion = false};
    if (at != nullptr) apply_blast(world, blast, at->position + blast_offset);
}

void look_round(World& world) {
    auto& tally = world.singleton<Tally>();
    for (auto [entity, character, at] : world.each<Character, Transform>()) {
        const auto player = static_cast<std::uint32_t>(character.player);
        if (casts_ray(player, world.tick()) &&
            raycast(world, at.position + eye, ray_motion(player, world.tick()), {.ignore = entity}))
            ++tally.ray_hits.value;
    }
    for (auto [entity, body] : world.each<Body>()) tally.awake_barrels.value += body.asleep ? 0 : 1;
}

std::vector<Measure> measures(const World& world, const Counts& counts) {
    const auto& tally = world.singleton<Tally>();
    std::vector<Measure> all = crowd::measures(world, counts.characters);
    all.push_back(swarm::measures(world).front());
    all.push_back({"ray_hits", tally.ray_hits.value});
    all.push_back({"awake_barrels", Fixed{tally.awake_barrels.value} / world.tick()});
    return all;
}

}  // namespace

// The characters start in the even lanes, so the barrels take the odd ones.
Vec3 barrel_start(std::uint32_t barrel) {
    constexpr Fixed above_any_slope = 0.05_fx;
    const Fixed x = 12 * Fixed{barrel % 8} - 39, y = 6 * Fixed{barrel / 8} - 45;
    return {x, y, ground_height(x, y) + half(barrel_height) + above_any_slope};
}

std::vector<swarm::Launch> launches(const Counts& counts) {
    std::vector<swarm::Launch> first = swarm::all();
    first.resize(counts.projectiles);
    return first;
}

Vec3 ray_motion(std::uint32_t character, std::int64_t tick) {
    const SinCos heading = sin_cos_degrees(-crowd::heading(character, tick));
    return Vec3{heading.cos, heading.sin, 0} * rays::reach;
}

std::optional<std::uint32_t> blasted_barrel(const Counts& counts, std::int64_t tick) {
    // A prime, so that the blasts wander over all the barrels.
    constexpr std::int64_t stride = 37;
    if (tick % 30 != 29) return std::nullopt;
    return static_cast<std::uint32_t>(tick / 30 * stride % counts.barrels);
}

Workload make(std::string name, const Counts& counts) {
    Scene scene = yard();
    RulesBuilder builder = RulesBuilder::standard();
    swarm::add(scene, builder, launches(counts));
    crowd::add(scene, builder, counts.characters);
    for (std::uint32_t i = 0; i < counts.barrels; ++i)
        scene.add()
            .at(barrel_start(i))
            .with(Collider::cylinder(barrel_radius, barrel_height))
            .with(BodyTuning{barrel_mass, body_damping, body_damping, counts.rolling_resistance});
    builder.system(Phase::input, "set_off", [counts](World& world) { set_off(world, counts); });
    builder.singleton<Tally>().system(Phase::senses, "look_round", look_round);
    return {std::move(name),
            *builder.build(scene),
            counts.ticks,
            [counts](std::int64_t tick, Inputs& inputs) { crowd::drive(counts.characters, tick, inputs); },
            [counts](const World& world) { return measures(world, counts); },
            builder};
}

Workload make_rollback() {
    Workload workload = make("rollback", rollback);
    workload.rollback_depth = rollback_depth;
    // A tick may follow any other here, so each sets all of the inputs.
    workload.drive = [](std::int64_t tick, Inputs& inputs) {
        for (std::uint32_t player = 0; player < rollback.characters; ++player)
            inputs.set(player, crowd::controls(player, tick));
    };
    return workload;
}

}  // namespace fixstep::workloads::arena
