#include <fixstep/sim/senses.hpp>

#include <fixstep/core/math.hpp>
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/health.hpp>
#include <fixstep/sim/match.hpp>

#include "characters/characters.hpp"
#include "gameplay/agents/agents.hpp"
#include "gameplay/agents/lines_of_sight.hpp"
#include "gameplay/agents/sight.hpp"
#include "gameplay/combat/periods.hpp"
#include "geometry/pieces.hpp"
#include "world/shared_grid.hpp"

namespace fixstep {
namespace detail {
namespace {

/// A footstep every half second, from a character that is faster than this.
constexpr Fixed least_audible_speed = 1;

constexpr std::uint32_t sounds_per_entity = 2;
static_assert(sounds_per_entity <= SharedGrid::items_per_entity);

struct Percepts {
    static constexpr std::string_view name = "fixstep.percepts";

    explicit Percepts(const World& world) { all.reserve(world.room<Role::list, Sound>()); }

    /// Keeps the best `most` of those that pass a test, which may be expensive. They end in order of index.
    template <class Test>
    void keep_best(std::size_t most, Test passes) {
        if (all.size() > most) std::sort(all.begin(), all.end());
        std::size_t kept = 0;
        for (std::size_t i = 0; i < all.size() && kept < most; ++i) {
            if (passes(all[i])) all[kept++] = all[i];
        }
        all.resize(kept);
        std::sort(all.begin(), all.end(), [](const Percept& a, const Percept& b) { return a.index < b.index; });
    }

    std::vector<Percept> all;
};

Percept percept_of(const World& world, Entity observer, Entity other, Fixed distance, std::uint32_t index) {
    const bool is_enemy = world.find<Character>(other) != nullptr && !are_allies(world, observer, other);
    return {!is_enemy, distance, world.key(observer).value ^ world.key(other).value, index};
}

void tread(World& world) {
    if (world.column<NoiseEmitter>().size() == 0 || periods_in_tick(world, 0.5_fx) == 0) return;
    for (auto [entity, emitter, character, at] : world.each<NoiseEmitter, Character, Transform>()) {
        const bool walks = character.mode == MovementMode::walking && !character.crouched &&
                           length(world.travel(entity)) > least_audible_speed * world.dt();
        if (walks) make_noise(world, {entity, {}, {}, at.position, emitter.footsteps});
    }
}

/// Fills the grid, and returns the keenest hearing that it serves. That is at most twice the mean, since the reach of a
/// few keen listeners would otherwise make all the others look at every noise.
Fixed place_noises(const World& world, ReachGrid& grid) {
    Fixed keenest = 0;
    std::int64_t metres = 0, listeners = 0;
    for (auto [entity, tuning] : world.each<SensesTuning>()) {
        if (tuning.hearing == 0) continue;
        keenest = max(keenest, tuning.hearing);
        metres += floor(tuning.hearing) + 1;
        ++listeners;
    }
    const Fixed served = min(keenest, 2 * metres / std::max<std::int64_t>(listeners, 1));
    const std::span<const Sound> noises = world.list<Sound>();
    grid.reset(noises.size());
    for (std::uint32_t i = 0; i < noises.size(); ++i)
        grid.add(i, noises[i].position, stretched(served, noises[i].loudness));
    return served;
}

void listen(World& world) {
    tread(world);
    const std::span<const Sound> noises = world.list<Sound>();
    if (noises.empty()) return;
    Percepts& percepts = *world.scratch<Percepts>();
    ReachGrid& grid = *world.scratch<SharedGrid>();
    const Fixed served = place_noises(world, grid);
    LinesOfSight lines{world};
    for (auto [entity, senses, tuning] : world.each<Senses, SensesTuning>()) {
        if (world.find<Dead>(entity) != nullptr) continue;
        const Vec3 ear = eye_of(world, entity).position;
        const auto range_of = [hearing = tuning.hearing](const Sound& noise) {
            return stretched(hearing, noise.loudness);
        };
        percepts.all.clear();
        const auto consider = [&, listener = entity](std::uint32_t i) {
            const Vec3 way = noises[i].position - ear;
            const Fixed range = range_of(noises[i]);
            if (noises[i].entity == listener || range == 0 || max_norm(way) > range) return;
            if (const Fixed distance = length(way); distance <= range)
                percepts.all.push_back(percept_of(world, listener, noises[i].entity, distance, i));
        };
        if (tuning.hearing <= served) {
            grid.for_each_reaching(ear, consider);
        } else {
            for (std::uint32_t i = 0; i < noises.size(); ++i) consider(i);
        }
        percepts.keep_best(share_of<Role::event, Heard>(world), [&, listener = entity](const Percept& percept) {
            const Sound& noise = noises[percept.index];
            return percept.distance <= half(range_of(noise)) ||
                   lines.is_clear(listener, ear, noise.entity, noise.position);
        });
        Fixed nearest = Fixed::highest();
        for (const auto& [is_no_enemy, distance, lot, index] : percepts.all) {
            const Sound& noise = noises[index];
            world.emit(Heard{entity, noise.entity, noise.position, noise.loudness});
            if (distance < std::exchange(nearest, min(nearest, distance)))
                senses = {noise.entity, noise.position, {world.tick()}};
        }
    }
    world.truncate<Sound>(0);
}

}  // namespace

void add_senses(RulesBuilder& builder) {
    constexpr std::uint32_t pairs_per_entity = 16;
    builder.component<Senses>().component<SensesTuning>().component<NoiseEmitter>();
    builder.list<Sighting>(pairs_per_entity).list<Sound>(sounds_per_entity).scratch<Percepts>();
    builder.event<Seen>(pairs_per_entity)
        .event<LostSight>(pairs_per_entity)
        .event<Heard>(8)
        .event<Sound>(2)
        .event<Effect>(2);
    SharedGrid::add_to(builder);
    add_sight(builder);
    builder.system(Phase::senses, "hearing", listen);
}

}  // namespace detail

std::span<const Sighting> sightings(const World& world, Entity entity) {
    const std::span<const Sighting> all = world.list<Sighting>();
    const auto first =
        std::partition_point(all.begin(), all.end(), [&](const Sighting& s) { return s.entity < entity; });
    return {first, std::partition_point(first, all.end(), [&](const Sighting& s) { return s.entity == entity; })};
}

void make_noise(World& world, const Sound& sound) {
    if (sound.name) world.emit(sound);
    if (sound.loudness <= 0) return;
    world.append(sound);
    if (world.find<NoiseEmitter>(sound.entity) == nullptr) world.set(sound.entity, NoiseEmitter{});
    auto* emitter = world.find<NoiseEmitter>(sound.entity);
    if (emitter == nullptr) return;
    emitter->loudness = emitter->tick.value == world.tick() ? max(emitter->loudness, sound.loudness) : sound.loudness;
    emitter->tick = {world.tick()};
}

}  // namespace fixstep
