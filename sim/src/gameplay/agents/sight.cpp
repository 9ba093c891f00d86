#include "gameplay/agents/sight.hpp"

#include <fixstep/core/math.hpp>
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/health.hpp>
#include <fixstep/sim/match.hpp>
#include <fixstep/sim/projectile.hpp>

#include "characters/characters.hpp"
#include "motion/owners.hpp"
#include "world/broad_phase.hpp"

namespace fixstep::detail {
namespace {

/// The observers share this many lines of sight a tick, equally. Each has `least_lines`, however many they are.
constexpr std::size_t lines_per_tick = 1536, least_lines = 6;
/// One that already sees more than it has lines for saves them up, and looks once in this many ticks.
constexpr std::size_t crowded_interval = 4;

std::size_t lines_for_each(const World& world) {
    return std::max(least_lines, lines_per_tick / world.column<Senses>().size());
}

/// What any observer needs to know of an entity. It is worked out once a tick.
struct Subject {
    Vec3 centre;
    Vec3 eye;  ///< The centre again, if it is no character.
    Key key;
    Label team;
    bool is_character = false;
};

/// An entity that is within an observer's cone.
struct Candidate {
    Entity entity;
    Percept rank;
    bool is_seen = false;  ///< As of the last test of its line.
    bool is_tested = false;
};

struct SightScratch {
    static constexpr std::string_view name = "fixstep.sight";

    explicit SightScratch(const World& world)
        : known(world.rules().settings().capacity), near(world.rules().settings().capacity) {
        const std::size_t capacity = world.rules().settings().capacity;
        subjects.reserve(capacity);
        candidates.reserve(capacity);
        ranks.reserve(capacity);
    }

    const Subject& subject(const World& world, Entity entity) {
        if (known.has(entity.index)) return subjects[entity.index];
        known.add(entity.index);
        if (subjects.size() <= entity.index) subjects.resize(entity.index + 1);
        const Vec3& centre = world.find<Transform>(entity)->position;
        const bool is_character = world.find<Character>(entity) != nullptr;
        return subjects[entity.index] = {centre, is_character ? eye_of(world, entity).position : centre,
                                         world.key(entity), world.find_or_default<Team>(entity).name, is_character};
    }

    std::vector<Subject> subjects;  ///< By entity index. Only those in `known` are valid.
    EntitySet known;
    EntitySet near;
    std::vector<Candidate> candidates;  ///< In order of entity.
    std::vector<Percept> ranks;
};

bool is_no_cover(const World& world, Entity entity, Entity observer) {
    return is_see_through(world, entity) || is_attached_to(world, entity, observer) ||
           is_attached_to(world, observer, entity);
}

/// One observer's look round.
class Look {
public:
    Look(World& world, Entity observer, const SensesTuning& tuning)
        : world_(world),
          scratch_(*world.scratch<SightScratch>()),
          all_(scratch_.candidates),
          observer_(observer),
          tuning_(tuning),
          eye_(eye_of(world, observer)),
          ahead_(Basis::of(eye_.rotation).x),
          least_cosine_(sin_cos_degrees(half(tuning.fov)).cos),
          share_(share_of<Role::list, Sighting>(world)) {}

    /// Adds what the observer sees to the queue of sightings.
    void take(std::size_t interval) {
        find_candidates();
        const std::size_t lines = lines_for_each(world_) * std::min(interval, all_.size());
        if (all_.size() <= lines) {
            for (Candidate& candidate : all_) test(candidate);
        } else {
            const std::uint64_t turn = static_cast<std::uint64_t>(world_.tick()) / interval;
            test_nearest(lines / 3);
            for (const bool is_seen : {true, false}) test_in_turn(is_seen, lines / 3, turn);
        }
        std::erase_if(all_, [](const Candidate& candidate) { return !candidate.is_seen; });
        if (all_.size() > share_) drop_farthest();
        for (const Candidate& candidate : all_) world_.enqueue(Sighting{observer_, candidate.entity});
    }

private:
    /// Compares squares, to spare a root for each pair.
    [[nodiscard]] bool is_in_cone(const Vec3& point) const {
        const Vec3 way = point - eye_.position;
        if (max_norm(way) > tuning_.sight) return false;
        const Fixed square = dot(way, way), along = dot(way, ahead_);
        return square <= tuning_.sight * tuning_.sight &&
               (tuning_.fov == 360 || along * abs(along) >= least_cosine_ * abs(least_cosine_) * square);
    }

    void find_candidates() {
        const BroadPhase& broad_phase = broad_phase_of(world_);
        const Vec3 reach{tuning_.sight, tuning_.sight, tuning_.sight};
        const Aabb box = within_reach({eye_.position - reach, eye_.position + reach});
        scratch_.near.clear();
        broad_phase.for_each_index_near(box, false, [&](std::uint32_t index) { scratch_.near.add(index); });
        const Subject own = scratch_.subject(world_, observer_);
        const Filter filter{.responses = tuning_.sees, .ignore = observer_, .skip = is_attached_to};
        std::span<const Sighting> before = sightings(world_, observer_);
        all_.clear();
        scratch_.near.for_each([&](std::uint32_t index) {
            const Proxy& proxy = broad_phase.colliders(false)[index];
            if (response_of(&world_, filter, proxy) == Response::ignore) return;
            const Subject& other = scratch_.subject(world_, proxy.entity);
            if (!is_in_cone(other.centre) && !is_in_cone(other.eye)) return;
            // A collider may lie far from its entity's centre, and then only some searches would find it.
            if (!other.is_character && !proxy.bounds().meets(Bounds::round(box.low, box.high))) return;
            while (!before.empty() && before.front().other < proxy.entity) before = before.subspan(1);
            const Vec3 way = other.centre - eye_.position;
            const Percept rank{!other.is_character || (own.team && own.team == other.team), dot(way, way),
                               own.key.value ^ other.key.value, static_cast<std::uint32_t>(all_.size())};
            all_.push_back({proxy.entity, rank, !before.empty() && before.front().other == proxy.entity});
        });
    }

    bool test(Candidate& candidate) {
        const Subject& other = scratch_.subjects[candidate.entity.index];
        const auto sees = [&](const Vec3& point) {
            return is_in_cone(point) && is_in_the_clear(world_, observer_, eye_.position, candidate.entity, point);
        };
        candidate.is_tested = true;
        return candidate.is_seen = (other.is_character && sees(other.eye)) || sees(other.centre);
    }

    /// Tests the nearest that was seen, and then those that were not, from the nearest on, until so many are hidden.
    void test_nearest(std::size_t most_hidden) {
        std::vector<Percept>& unseen = scratch_.ranks;
        unseen.clear();
        const Percept *nearest = nullptr, *farthest = nullptr;
        for (const Candidate& candidate : all_) {
            if (!candidate.is_seen) unseen.push_back(candidate.rank);
            if (candidate.is_seen && (nearest == nullptr || candidate.rank < *nearest)) nearest = &candidate.rank;
            if (candidate.is_seen && (farthest == nullptr || candidate.rank > *farthest)) farthest = &candidate.rank;
        }
        std::size_t seen = all_.size() - unseen.size();
        if (nearest != nullptr) test(all_[nearest->index]);
        std::make_heap(unseen.begin(), unseen.end(), std::greater{});
        for (std::size_t hidden = 0; hidden < most_hidden && !unseen.empty(); unseen.pop_back()) {
            if (seen >= share_ && (farthest == nullptr || unseen.front() > *farthest)) break;
            ++(test(all_[unseen.front().index]) ? seen : hidden);
            std::pop_heap(unseen.begin(), unseen.end(), std::greater{});
        }
    }

    /// Tests `most` of the untested that are seen, or that are not. Each turn takes the next ones.
    void test_in_turn(bool is_seen, std::size_t most, std::uint64_t turn) {
        std::vector<Percept>& waiting = scratch_.ranks;
        waiting.clear();
        for (const Candidate& candidate : all_) {
            if (candidate.is_seen == is_seen && !candidate.is_tested) waiting.push_back(candidate.rank);
        }
        const std::uint64_t first = turn * most + world_.key(observer_).value / 2;
        for (std::size_t i = 0; i < std::min(most, waiting.size()); ++i)
            test(all_[waiting[static_cast<std::size_t>((first + i) % waiting.size())].index]);
    }

    void drop_farthest() {
        std::vector<Percept>& ranks = scratch_.ranks;
        ranks.clear();
        for (const Candidate& candidate : all_) ranks.push_back(candidate.rank);
        std::nth_element(ranks.begin(), ranks.begin() + static_cast<std::ptrdiff_t>(share_), ranks.end());
        std::erase_if(all_, [&](const Candidate& candidate) { return candidate.rank >= ranks[share_]; });
    }

    World& world_;
    SightScratch& scratch_;
    std::vector<Candidate>& all_;
    Entity observer_;
    const SensesTuning& tuning_;
    Transform eye_;
    Vec3 ahead_;
    Fixed least_cosine_;
    std::size_t share_;
};

bool has_respawned(const World& world, Entity entity) {
    const std::span<const Respawned> all = world.events<Respawned>();
    return std::any_of(all.begin(), all.end(), [&](const Respawned& one) { return one.entity == entity; });
}

/// Emits an event for each of `pairs` that is not among `others`. Both are sorted.
template <class Event>
void emit_for_missing(World& world, std::span<const Sighting> pairs, std::span<const Sighting> others) {
    for (const Sighting& pair : pairs) {
        while (!others.empty() && others.front() < pair) others = others.subspan(1);
        if (others.empty() || others.front() != pair) world.emit(Event{pair.entity, pair.other});
    }
}

void watch(World& world) {
    world.scratch<SightScratch>()->known.clear();
    for (auto [entity, senses, tuning] : world.each<Senses, SensesTuning>()) {
        if (world.find<Dead>(entity) != nullptr || tuning.sight == 0) continue;
        // Stagger the observers, so that they don't all look in the same tick.
        const std::uint64_t phase =
            world.find<Identity>(entity)->key.value / 2 + static_cast<std::uint64_t>(world.tick());
        const std::size_t seen = sightings(world, entity).size();
        const std::size_t interval =
            std::max(static_cast<std::size_t>(std::max<std::int64_t>(tuning.interval.count, 1)),
                     seen > lines_for_each(world) ? crowded_interval : 1);
        if (phase % interval == 0 || seen > share_of<Role::list, Sighting>(world)) {
            Look{world, entity, tuning}.take(interval);
            continue;
        }
        if (has_respawned(world, entity)) continue;
        for (const Sighting& sighting : sightings(world, entity)) {
            if (broad_phase_of(world).find(sighting.other) != nullptr && !has_respawned(world, sighting.other))
                world.enqueue(sighting);
        }
    }
    const std::span<const Sighting> before = world.list<Sighting>(), now = world.queue<Sighting>();
    emit_for_missing<LostSight>(world, before, now);
    emit_for_missing<Seen>(world, now, before);
    std::copy(now.begin(), now.end(), world.resize<Sighting>(now.size()).begin());
}

}  // namespace

bool is_in_the_clear(const World& world, Entity observer, const Vec3& eye, Entity other, const Vec3& point) {
    // Stop the ray just short, so that a point on a surface counts as on this side of it.
    const Vec3 way = move_towards(point, eye, 2 * touch_tolerance) - eye;
    const std::optional<Hit> hit =
        raycast(world, eye, way, {.ignore = observer, .also_ignore = other, .skip = is_no_cover});
    return !hit || is_attached_to(world, hit->entity, other);
}

void add_sight(RulesBuilder& builder) { builder.scratch<SightScratch>().system(Phase::senses, "sight", watch); }

}  // namespace fixstep::detail
