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

/// The world's entities are the projectiles, the characters, the barrels and the sleepers, each in order of plot.
std::uint32_t first_character(const Counts& counts) { return counts.projectiles * counts.plots.count(); }
std::uint32_t first_barrel(const Counts& counts, std::uint32_t plot) {
    return first_character(counts) + counts.characters * counts.plots.count() + counts.barrels * plot;
}

void set_off(World& world, const Counts& counts) {
    constexpr std::int64_t ticks_between_plots = 3;
    const Blast blast{.radius = blast_radius,
                      .impulse = blast_speed,
                      .responses = Responses::all(Response::ignore).with(channels::world, Response::block),
                      .velocity_change = true,
                      .occlusion = false};
    for (std::uint32_t plot = 0; plot < counts.plots.count(); ++plot) {
        const std::optional<std::uint32_t> barrel = blasted_barrel(counts, world.tick() + ticks_between_plots * plot);
        const auto* at = barrel ? world.find<Transform>({first_barrel(counts, plot) + *barrel, 1}) : nullptr;
        if (at != nullptr) apply_blast(world, blast, at->position + blast_offset);
    }
}

void look_round(World& world, const Counts& counts) {
    auto& tally = world.singleton<Tally>();
    for (auto [entity, character, at] : world.each<Character, Transform>()) {
        const std::uint32_t number = entity.index - first_character(counts);
        if (casts_ray(number, world.tick()) &&
            raycast(world, at.position + eye, ray_motion(number, world.tick()), {.ignore = entity}))
            ++tally.ray_hits.value;
    }
    const std::uint32_t first_sleeper = first_barrel(counts, counts.plots.count());
    for (auto [entity, body] : world.each<Body>()) {
        if (entity.index >= first_sleeper) break;
        tally.awake_barrels.value += body.asleep ? 0 : 1;
    }
}

std::vector<Measure> measures(const World& world, const Counts& counts) {
    const auto& tally = world.singleton<Tally>();
    std::vector<Measure> all = crowd::measures(world, counts.characters * counts.plots.count());
    all.push_back(swarm::measures(world).front());
    all.push_back({"ray_hits", tally.ray_hits.value});
    all.push_back({"awake_barrels", Fixed{tally.awake_barrels.value} / world.tick()});
    return all;
}

void add_barrel(Scene& scene, const Vec3& position) {
    scene.add()
        .at(position)
        .with(Collider::cylinder(barrel_radius, barrel_height))
        .with(BodyTuning{barrel_mass, body_damping, body_damping});
}

void add_sleepers(Scene& scene, const Counts& counts) {
    if (counts.sleepers == 0) return;
    constexpr std::uint32_t abreast = 100;
    constexpr Fixed spacing = 2;
    const Vec3 size{spacing * (counts.sleepers / abreast + 1), spacing * abreast, 1};
    const Vec3 corner{counts.plots.reach().x + blast_radius + 2, -half(size.y), -size.z};
    scene.add().at(corner + half(size)).with(Collider::box(size));
    const Vec3 first = corner + Vec3{half(spacing), half(spacing), size.z + half(barrel_height)};
    for (std::uint32_t i = 0; i < counts.sleepers; ++i)
        add_barrel(scene, first + Vec3{i / abreast, i % abreast, 0} * spacing);
}

/// In square rings, from the inside out.
void add_statics(Scene& scene, const Counts& counts) {
    constexpr int spacing = 6;
    std::uint32_t added = 0;
    for (auto ring = static_cast<int>(floor(max_norm(counts.plots.reach()))) / spacing + 1; added < counts.statics;
         ++ring) {
        for (int i = 0; i < 8 * ring && added < counts.statics; ++i, ++added) {
            const int along = i / 4 - ring;
            const std::array<Vec3, 4> sides{
                {{along, -ring, 0}, {ring, along, 0}, {-along, ring, 0}, {-ring, -along, 0}}};
            scene.add()
                .at(sides[added % 4] * spacing + Vec3{0, 0, 1}, Quat::about({0, 0, 1}, 37 * added))
                .with(Collider::box({2, 2, 3}));
        }
    }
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
    first.resize(first_character(counts));
    for (std::uint32_t i = 0; i < first.size(); ++i)
        first[i].position = counts.plots.place(i / counts.projectiles, first[i].position);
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
    Scene scene = yard(counts.plots);
    RulesBuilder builder = RulesBuilder::standard();
    swarm::add(scene, builder, launches(counts));
    crowd::add(scene, builder, counts.characters, counts.plots);
    for (std::uint32_t i = 0; i < counts.barrels * counts.plots.count(); ++i)
        add_barrel(scene, counts.plots.place(i / counts.barrels, barrel_start(i % counts.barrels)));
    add_sleepers(scene, counts);
    add_statics(scene, counts);
    builder.system(Phase::input, "set_off", [counts](World& world) { set_off(world, counts); });
    builder.singleton<Tally>().system(Phase::senses, "look_round",
                                      [counts](World& world) { look_round(world, counts); });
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
