#include "gameplay/agents/sight.hpp"

#include <fixstep/core/math.hpp>
#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/health.hpp>
#include <fixstep/sim/match.hpp>
#include <fixstep/sim/projectile.hpp>

#include "characters/characters.hpp"
#include "gameplay/agents/lines_of_sight.hpp"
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
    bool has_parent = false;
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
        : known(world.rules().settings().capacity), near(known), respawned(known) {
        const std::size_t capacity = world.rules().settings().capacity;
        subjects.reserve(capacity);
        candidates.reserve(capacity);
        ranks.reserve(capacity);
        sightings.reserve(world.room<Role::list, Sighting>());
    }

    const Subject& subject(const World& world, Entity entity) {
        return known.has(entity.index) ? subjects[entity.index] : add_subject(world, entity);
    }

    const Subject& add_subject(const World& world, Entity entity) {
        known.add(entity.index);
        if (subjects.size() <= entity.index) subjects.resize(entity.index + 1);
        const Vec3& centre = world.find<Transform>(entity)->position;
        const bool is_character = world.find<Character>(entity) != nullptr;
        return subjects[entity.index] = {centre,
                                         is_character ? eye_of(world, entity).position : centre,
                                         world.key(entity),
                                         world.find_or_default<Team>(entity).name,
                                         is_character,
                                         world.find<Attachment>(entity) != nullptr};
    }

    std::vector<Subject> subjects;  ///< By entity index. Only those in `known` are valid.
    EntitySet known;
    EntitySet near;
    EntitySet respawned;                ///< In this tick.
    std::vector<Candidate> candidates;  ///< In order of entity.
    std::vector<Percept> ranks;
    std::vector<Sighting> sightings;  ///< What will replace the world's list.
};

/// One observer's look round.
class Look {
public:
    Look(World& world, LinesOfSight& lines, Entity observer, const SensesTuning& tuning)
        : world_(world),
          lines_(lines),
          scratch_(*world.scratch<SightScratch>()),
          all_(scratch_.candidates),
          observer_(observer),
          tuning_(tuning),
          eye_(eye_of(world, observer)),
          ahead_(Basis::of(eye_.rotation).x),
          sight_squared_(tuning.sight * tuning.sight),
          least_along_(tuning.fov <= 180 ? -touch_tolerance : Fixed::lowest()),
          share_(share_of<Role::list, Sighting>(world)) {
        const Fixed cosine = sin_cos_degrees(half(tuning.fov)).cos;
        cosine_squared_ = cosine * abs(cosine);
    }

    /// Adds what the observer sees to SightScratch::sightings.
    void take(std::span<const Sighting> before, std::size_t interval) {
        find_candidates(before);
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
        for (const Candidate& candidate : all_) scratch_.sightings.push_back({observer_, candidate.entity});
    }

private:
    /// Compares squares, to spare a root for each pair.
    [[nodiscard]] FIXSTEP_INLINE bool is_in_cone(const Vec3& point) const {
        const Vec3 way = point - eye_.position;
        const Fixed along = dot(way, ahead_);
        if (along < least_along_ || max_norm(way) > tuning_.sight) return false;
        const Fixed square = dot(way, way);
        return square <= sight_squared_ && (tuning_.fov == 360 || along * abs(along) >= cosine_squared_ * square);
    }

    void find_candidates(std::span<const Sighting> before) {
        const BroadPhase& broad_phase = broad_phase_of(world_);
        const Vec3 reach{tuning_.sight, tuning_.sight, tuning_.sight};
        const Aabb box = within_reach({eye_.position - reach, eye_.position + reach});
        scratch_.near.clear();
        broad_phase.for_each_index_near(box, false, [&](std::uint32_t index) { scratch_.near.add(index); });
        const Subject own = scratch_.subject(world_, observer_);
        const auto notices = [&](const Solid& solid) {
            return solid.response_with(channels::query, tuning_.sees) != Response::ignore;
        };
        all_.clear();
        scratch_.near.for_each([&](std::uint32_t index) {
            const Proxy& proxy = broad_phase.colliders(false)[index];
            if (proxy.entity == observer_ || !notices(*proxy.solid)) return;
            const Subject& other = scratch_.subject(world_, proxy.entity);
            if (!is_in_cone(other.centre) && !(other.is_character && is_in_cone(other.eye))) return;
            if (other.has_parent && is_attached_to(world_, proxy.entity, observer_)) return;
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
            return is_in_cone(point) && lines_.is_clear(observer_, eye_.position, candidate.entity, point);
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
            if (candidate.is_seen && (farthest == nullptr || *farthest < candidate.rank)) farthest = &candidate.rank;
        }
        std::size_t seen = all_.size() - unseen.size();
        if (nearest != nullptr) test(all_[nearest->index]);
        const auto is_worse = [](const Percept& a, const Percept& b) { return b < a; };
        std::make_heap(unseen.begin(), unseen.end(), is_worse);
        for (std::size_t hidden = 0; hidden < most_hidden && !unseen.empty(); unseen.pop_back()) {
            if (seen >= share_ && (farthest == nullptr || *farthest < unseen.front())) break;
            ++(test(all_[unseen.front().index]) ? seen : hidden);
            std::pop_heap(unseen.begin(), unseen.end(), is_worse);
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
        std::erase_if(all_, [&](const Candidate& candidate) { return !(candidate.rank < ranks[share_]); });
    }

    World& world_;
    LinesOfSight& lines_;
    SightScratch& scratch_;
    std::vector<Candidate>& all_;
    Entity observer_;
    const SensesTuning& tuning_;
    Transform eye_;
    Vec3 ahead_;
    Fixed sight_squared_;
    Fixed least_along_;     ///< What is farther behind the eye is out of the cone.
    Fixed cosine_squared_;  ///< Of half the cone, with the sign of the cosine.
    std::size_t share_;
};

/// Removes the front of a sorted list, up to the end of an observer's sightings. Returns those.
std::span<const Sighting> take_sightings(std::span<const Sighting>& list, Entity observer) {
    const auto first = std::find_if(list.begin(), list.end(), [&](const Sighting& s) { return s.entity >= observer; });
    const auto end = std::find_if(first, list.end(), [&](const Sighting& s) { return s.entity != observer; });
    list = {end, list.end()};
    return {first, end};
}

/// Emits an event for each of `pairs` that is not among `others`. Both are sorted.
template <class Event>
void emit_for_missing(World& world, std::span<const Sighting> pairs, std::span<const Sighting> others) {
    auto other = others.begin();
    for (const Sighting& pair : pairs) {
        while (other != others.end() && *other != pair && *other < pair) ++other;
        if (other != others.end() && *other == pair) {
            ++other;
        } else {
            world.emit(Event{pair.entity, pair.other});
        }
    }
}

void watch(World& world) {
    SightScratch& scratch = *world.scratch<SightScratch>();
    scratch.known.clear();
    scratch.sightings.clear();
    find_respawned(world, scratch.respawned);
    const BroadPhase& broad_phase = broad_phase_of(world);
    LinesOfSight lines{world};
    std::span<const Sighting> later = world.list<Sighting>();
    for (auto [entity, senses, tuning] : world.each<Senses, SensesTuning>()) {
        if (world.find<Dead>(entity) != nullptr || tuning.sight == 0) continue;
        // Stagger the observers, so that they don't all look in the same tick.
        const std::uint64_t phase =
            world.find<Identity>(entity)->key.value / 2 + static_cast<std::uint64_t>(world.tick());
        const std::span<const Sighting> seen = take_sightings(later, entity);
        const std::size_t interval =
            std::max(static_cast<std::size_t>(std::max<std::int64_t>(tuning.interval.count, 1)),
                     seen.size() > lines_for_each(world) ? crowded_interval : 1);
        if (phase % interval == 0 || seen.size() > share_of<Role::list, Sighting>(world)) {
            Look{world, lines, entity, tuning}.take(seen, interval);
            continue;
        }
        if (scratch.respawned.has(entity.index)) continue;
        for (const Sighting& sighting : seen) {
            if (!is_static(sighting.other) && broad_phase.find(sighting.other) != nullptr &&
                !scratch.respawned.has(sighting.other.index))
                scratch.sightings.push_back(sighting);
        }
    }
    const std::span<const Sighting> before = world.list<Sighting>(), now = scratch.sightings;
    emit_for_missing<LostSight>(world, before, now);
    emit_for_missing<Seen>(world, now, before);
    std::copy(now.begin(), now.end(), world.resize<Sighting>(now.size()).begin());
}

}  // namespace

void find_respawned(const World& world, EntitySet& respawned) {
    respawned.clear();
    for (const Respawned& one : world.events<Respawned>()) {
        if (!is_static(one.entity) && world.exists(one.entity)) respawned.add(one.entity.index);
    }
}

void add_sight(RulesBuilder& builder) { builder.scratch<SightScratch>().system(Phase::senses, "sight", watch); }

}  // namespace fixstep::detail
