#include <fixstep/sim/senses.hpp>

#include <fixstep/core/math.hpp>
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/health.hpp>
#include <fixstep/sim/match.hpp>
#include <fixstep/sim/projectile.hpp>

#include "characters/characters.hpp"
#include "gameplay/agents/agents.hpp"
#include "motion/owners.hpp"
#include "world/broad_phase.hpp"

namespace fixstep {
namespace detail {
namespace {

/// A footstep every half second, from a character that is faster than this.
constexpr Fixed least_audible_speed = 1;

bool is_no_cover(const World& world, Entity entity, Entity observer) {
    return is_see_through(world, entity) || is_attached_to(world, entity, observer) ||
           is_attached_to(world, observer, entity);
}

bool is_in_the_clear(const World& world, Entity observer, const Vec3& eye, Entity other, const Vec3& point) {
    // Stop the ray just short, so that a point on a surface counts as on this side of it.
    const Vec3 way = move_towards(point, eye, 2 * touch_tolerance) - eye;
    const std::optional<Hit> hit =
        raycast(world, eye, way, {.ignore = observer, .also_ignore = other, .skip = is_no_cover});
    return !hit || is_attached_to(world, hit->entity, other);
}

void look(World& world, Entity entity, const SensesTuning& tuning) {
    const Transform eye = eye_of(world, entity);
    const Vec3 ahead = Basis::of(eye.rotation).x;
    const Fixed least_cosine = sin_cos_degrees(half(tuning.fov)).cos;
    const auto sees = [&](Entity other, const Vec3& point) {
        const Polar way = to_polar(point - eye.position);
        return way.length <= tuning.sight && (tuning.fov == 360 || dot(way.direction, ahead) >= least_cosine) &&
               is_in_the_clear(world, entity, eye.position, other, point);
    };
    const OverlapQuery query{
        .filter{.responses = tuning.sees, .ignore = entity, .at_least = Response::overlap, .skip = is_attached_to},
        .statics = false};
    for_each_overlapped(world, Shape::sphere(tuning.sight), {eye.position, {}}, {}, query, [&](Entity other) {
        const bool has_head = world.find<Character>(other) != nullptr;
        if (sees(other, world.find<Transform>(other)->position) ||
            (has_head && sees(other, eye_of(world, other).position)))
            world.enqueue(Sighting{entity, other});
    });
}

bool has_respawned(const World& world, Entity entity) {
    const std::span<const Respawned> all = world.events<Respawned>();
    return std::any_of(all.begin(), all.end(), [&](const Respawned& one) { return one.entity == entity; });
}

void watch(World& world) {
    for (auto [entity, senses, tuning] : world.each<Senses, SensesTuning>()) {
        if (world.find<Dead>(entity) != nullptr || tuning.sight == 0) continue;
        // Stagger the observers, so that they don't all look in the same tick.
        const std::uint64_t phase =
            world.find<Identity>(entity)->key.value / 2 + static_cast<std::uint64_t>(world.tick());
        if (tuning.interval.count <= 1 || phase % static_cast<std::uint64_t>(tuning.interval.count) == 0) {
            look(world, entity, tuning);
            continue;
        }
        if (has_respawned(world, entity)) continue;
        for (const Sighting& sighting : sightings(world, entity)) {
            if (broad_phase_of(world).find(sighting.other) != nullptr && !has_respawned(world, sighting.other))
                world.enqueue(sighting);
        }
    }
    const std::span<const Sighting> before = world.list<Sighting>(), now = world.queue<Sighting>();
    for (const Sighting& pair : before) {
        if (!std::binary_search(now.begin(), now.end(), pair)) world.emit(LostSight{pair.entity, pair.other});
    }
    for (const Sighting& pair : now) {
        if (!std::binary_search(before.begin(), before.end(), pair)) world.emit(Seen{pair.entity, pair.other});
    }
    std::copy(now.begin(), now.end(), world.resize<Sighting>(now.size()).begin());
}

void tread(World& world) {
    const std::int64_t stride = (world.rules().settings().tick_rate + 1) / 2;
    for (auto [entity, emitter, character, at] : world.each<NoiseEmitter, Character, Transform>()) {
        const bool walks = character.mode == MovementMode::walking && !character.crouched &&
                           length(world.travel(entity)) > least_audible_speed * world.dt();
        if (walks && world.tick() % stride == 0) make_noise(world, {entity, {}, {}, at.position, emitter.footsteps});
    }
}

void listen(World& world) {
    tread(world);
    for (auto [entity, senses, tuning] : world.each<Senses, SensesTuning>()) {
        if (world.list<Sound>().empty() || world.find<Dead>(entity) != nullptr) continue;
        const Vec3 ear = eye_of(world, entity).position;
        Fixed nearest = Fixed::highest();
        for (const Sound& noise : world.list<Sound>()) {
            const Fixed distance = length(noise.position - ear), range = stretched(tuning.hearing, noise.loudness);
            if (noise.entity == entity || distance > range || range == 0) continue;
            if (distance > half(range) && !is_in_the_clear(world, entity, ear, noise.entity, noise.position)) continue;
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
    builder.list<Sighting>(pairs_per_entity).queue<Sighting>(pairs_per_entity).list<Sound>(2);
    builder.event<Seen>(pairs_per_entity)
        .event<LostSight>(pairs_per_entity)
        .event<Heard>(8)
        .event<Sound>(2)
        .event<Effect>(2);
    builder.system(Phase::senses, "sight", watch).system(Phase::senses, "hearing", listen);
}

}  // namespace detail

std::span<const Sighting> sightings(const World& world, Entity entity) {
    const std::span<const Sighting> all = world.list<Sighting>();
    const auto first =
        std::partition_point(all.begin(), all.end(), [&](const Sighting& s) { return s.entity < entity; });
    return {first, std::find_if(first, all.end(), [&](const Sighting& s) { return s.entity != entity; })};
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
