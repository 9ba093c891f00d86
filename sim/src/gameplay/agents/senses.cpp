#include <fixstep/sim/senses.hpp>

#include <fixstep/core/math.hpp>
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/health.hpp>
#include <fixstep/sim/match.hpp>
#include <fixstep/sim/projectile.hpp>

#include "characters/characters.hpp"
#include "gameplay/agents/agents.hpp"
#include "gameplay/combat/periods.hpp"
#include "motion/owners.hpp"
#include "world/broad_phase.hpp"

namespace fixstep {
namespace detail {
namespace {

/// A footstep every half second, from a character that is faster than this.
constexpr Fixed least_audible_speed = 1;

constexpr std::uint32_t sounds_per_entity = 2;

/// Something that an observer may see or hear. Where there is no room for all, the lowest ranks are kept.
struct Percept {
    bool is_no_enemy;
    Fixed distance;
    std::uint64_t lot;
    std::uint32_t index;  ///< Of an entity, or of a Sound.

    friend constexpr auto operator<=>(const Percept&, const Percept&) = default;
};

struct Percepts {
    static constexpr std::string_view name = "fixstep.percepts";

    explicit Percepts(const World& world) {
        all.reserve(std::size_t{sounds_per_entity} * world.rules().settings().capacity);
    }

    /// Keeps the best `most` of those that pass a test, which may be expensive. They stay in order of index.
    template <class Test>
    void keep_best(std::size_t most, Test passes) {
        const bool is_crowded = all.size() > most;
        if (is_crowded) std::sort(all.begin(), all.end());
        std::size_t kept = 0;
        for (std::size_t i = 0; i < all.size() && kept < most; ++i) {
            if (passes(all[i])) all[kept++] = all[i];
        }
        all.resize(kept);
        if (is_crowded)
            std::sort(all.begin(), all.end(), [](const Percept& a, const Percept& b) { return a.index < b.index; });
    }

    std::vector<Percept> all;
};

/// Returns the rows of a table that each observer may have.
template <Role InRole, Declared T>
std::size_t share_of(const World& world) {
    return world.room<InRole, T>() / std::max<std::size_t>(world.column<Senses>().size(), 1);
}

Percept percept_of(const World& world, Entity observer, Entity other, Fixed distance, std::uint32_t index) {
    const bool is_enemy = world.find<Character>(other) != nullptr && !are_allies(world, observer, other);
    return {!is_enemy, distance, world.key(observer).value ^ world.key(other).value, index};
}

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
    Percepts& percepts = *world.scratch<Percepts>();
    percepts.all.clear();
    for_each_overlapped(world, Shape::sphere(tuning.sight), {eye.position, {}}, {}, query,
                        [&](Entity other) { percepts.all.push_back({.index = other.index}); });
    const std::size_t share = share_of<Role::list, Sighting>(world);
    for (Percept& percept : std::span{percepts.all}.first(percepts.all.size() > share ? percepts.all.size() : 0)) {
        const Entity other = world.entity_at(percept.index);
        percept = percept_of(world, entity, other, length(world.find<Transform>(other)->position - eye.position),
                             other.index);
    }
    percepts.keep_best(share, [&](const Percept& percept) {
        const Entity other = world.entity_at(percept.index);
        return sees(other, world.find<Transform>(other)->position) ||
               (world.find<Character>(other) != nullptr && sees(other, eye_of(world, other).position));
    });
    for (const Percept& percept : percepts.all) world.enqueue(Sighting{entity, world.entity_at(percept.index)});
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
        if (tuning.interval.count <= 1 || phase % static_cast<std::uint64_t>(tuning.interval.count) == 0 ||
            sightings(world, entity).size() > share_of<Role::list, Sighting>(world)) {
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
    if (world.column<NoiseEmitter>().size() == 0 || periods_in_tick(world, 0.5_fx) == 0) return;
    for (auto [entity, emitter, character, at] : world.each<NoiseEmitter, Character, Transform>()) {
        const bool walks = character.mode == MovementMode::walking && !character.crouched &&
                           length(world.travel(entity)) > least_audible_speed * world.dt();
        if (walks) make_noise(world, {entity, {}, {}, at.position, emitter.footsteps});
    }
}

void listen(World& world) {
    tread(world);
    for (auto [entity, senses, tuning] : world.each<Senses, SensesTuning>()) {
        if (world.list<Sound>().empty() || world.find<Dead>(entity) != nullptr) continue;
        const Vec3 ear = eye_of(world, entity).position;
        const std::span<const Sound> noises = world.list<Sound>();
        const auto range_of = [hearing = tuning.hearing](const Sound& noise) {
            return stretched(hearing, noise.loudness);
        };
        Percepts& percepts = *world.scratch<Percepts>();
        percepts.all.clear();
        for (std::uint32_t i = 0; i < noises.size(); ++i) {
            const Fixed distance = length(noises[i].position - ear), range = range_of(noises[i]);
            if (noises[i].entity != entity && distance <= range && range != 0)
                percepts.all.push_back(percept_of(world, entity, noises[i].entity, distance, i));
        }
        percepts.keep_best(share_of<Role::event, Heard>(world), [&, listener = entity](const Percept& percept) {
            const Sound& noise = noises[percept.index];
            return percept.distance <= half(range_of(noise)) ||
                   is_in_the_clear(world, listener, ear, noise.entity, noise.position);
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
    builder.list<Sighting>(pairs_per_entity)
        .queue<Sighting>(pairs_per_entity)
        .list<Sound>(sounds_per_entity)
        .scratch<Percepts>();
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
