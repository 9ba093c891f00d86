#include "projectiles/coasting.hpp"

#include "projectiles/clearance.hpp"
#include "world/rules_data.hpp"
#include "world/upkeep.hpp"

namespace fixstep::detail {
namespace {

/// Further ahead, the curve strays so far from its chord that a look finds much that is not in the way.
constexpr int farthest_look = 24;
/// Far more than a sweep counts as touching, and than rounding adds up to over a look.
constexpr Fixed safe_gap = 0.001_fx;
/// One that slides or rolls looks ahead only in one tick of so many.
constexpr std::uint8_t patience = 8;
/// Words of 64 projectiles that are worth a thread.
constexpr std::uint32_t coasting_grain = 4;

/// What projectiles with the same tuning and collider share.
struct Breed {
    const ProjectileTuning* tuning = nullptr;
    const Solid* solid = nullptr;  ///< Null for a point.
    Vec3 gain;                     ///< Of velocity, in a tick.
    Filter filter;
    Fixed reach;
    bool can_coast = false;
    bool sees_moving = false;
};

class Coaster {
public:
    Coaster(World& world, const Sky& sky, Flights& flights)
        : sky_(sky),
          flights_(flights),
          level_(Access::data(world.rules()).level),
          space_(Access::changeable_space(world)),
          journeys_(Access::changeable_journeys(world)),
          known_(Access::upkeep(world).known_to_projectiles),
          dt_(world.dt()),
          states_(Access::column<Projectile>(world)),
          tunings_(Access::column<ProjectileTuning>(world)),
          colliders_(Access::column<Collider>(world)),
          transforms_(Access::column<Transform>(world)),
          velocities_(Access::column<Velocity>(world)),
          modifiers_(*Access::column<Modifiers>(world).table),
          holds_(*Access::column<GravityHold>(world).table) {}

    /// Several threads may do this at once, each for other words.
    void fly(std::uint32_t word) {
        const Table& colliders = *colliders_.table;
        const std::uint64_t unusual = modifiers_.present_bits(word) | holds_.present_bits(word) |
                                      (colliders.present_bits(word) ^ colliders.enabled_bits(word));
        Flights::Report report;
        // A run of one breed at a time, of which most need nothing but their move.
        for (std::uint64_t left = flights_.in_flight.word(word) & ~unusual; left != 0;) {
            const Breed& breed = breed_of(64 * word + static_cast<std::uint32_t>(std::countr_zero(left)));
            const std::uint64_t run = run_of(word, left);
            left ^= run;
            if (!breed.can_coast) continue;
            const std::uint64_t clear = clear_among(word, run, breed, report);
            report.coasted |= clear;
            report.moved |= move(word, clear, breed);
        }
        flights_.reports[word] = report;
    }

    void record(std::uint32_t word) {
        const Flights::Report& report = flights_.reports[word];
        journeys_.claim_word(word, report.moved);
        known_.set_word(word, report.coasted);
        for_each_bit(word, report.looked_ahead & colliders_.table->present_bits(word), [&](std::uint32_t index) {
            const Breed& breed = breed_of(index);
            const Foresight& foresight = flights_.foresights[index];
            space_.make_room(index, path_of(index, breed).extent(foresight.clear_ticks, breed.reach));
        });
    }

private:
    const Breed& breed_of(std::uint32_t index) {
        const auto& tuning = tunings_.at<const ProjectileTuning>(index);
        const Table& colliders = *colliders_.table;
        const Solid* solid =
            colliders.has(index) ? &level_.solids[row_as<std::uint32_t>(colliders.row(0))[index]] : nullptr;
        if (&tuning != breed_.tuning || solid != breed_.solid) breed_ = make_breed(tuning, solid);
        return breed_;
    }

    [[nodiscard]] Breed make_breed(const ProjectileTuning& tuning, const Solid* solid) const {
        const Filter filter =
            solid != nullptr ? Filter{solid->channel, solid->responses} : Filter{channels::projectile};
        const Fixed radius = solid != nullptr ? length(solid->core + abs(solid->middle)) + solid->radius : 0;
        return {&tuning,
                solid,
                sky_.gravity.of_world().acceleration * tuning.gravity_scale * dt_,
                filter,
                radius + safe_gap,
                !tuning.face && (solid == nullptr || !solid->mesh),
                space_.has_moving(filter.responses.blocked)};
    }

    [[nodiscard]] Parabola path_of(std::uint32_t index, const Breed& breed) const {
        return {transforms_.at<Transform>(index).position, velocities_.at<Velocity>(index).linear * dt_,
                half(breed.gain * dt_)};
    }

    void look_ahead(std::uint32_t index, const Breed& breed, Foresight& foresight) const {
        const Vec3& velocity = velocities_.at<Velocity>(index).linear;
        const Parabola path = path_of(index, breed);
        const auto is_too_fast = [&](const Vec3& v) {
            return max_norm(v) > limits::speed ||
                   wide_dot(v, v) > wide_product(breed.tuning->max_speed, breed.tuning->max_speed);
        };
        foresight.clear_ticks = 0;
        if (is_too_fast(velocity) || is_too_fast(velocity + breed.gain * farthest_look)) return;
        const Extent extent = path.extent(farthest_look, breed.reach);
        if (max(max_norm(extent.low), max_norm(extent.high)) > limits::position) return;
        const int ticks = clear_ticks(level_, *space_.walker(), path, breed.reach, breed.filter, farthest_look);
        foresight.clear_ticks = static_cast<std::uint8_t>(ticks);
        foresight.is_blocked = ticks < farthest_look;
    }

    /// Whatever has moved in this tick has come from no farther away than the longest travel.
    [[nodiscard]] bool is_near_moving(const Vec3& position, const Vec3& motion, const Breed& breed) const {
        bool is_near = false;
        space_.for_each_near(Extent{position, position}.swept(motion, breed.reach + sky_.longest_travel), false,
                             [&](const Placed& other) {
                                 is_near =
                                     is_near || (!flights_.in_flight.has(other.entity.index) &&
                                                 other.solid->blocks(breed.filter.channel, breed.filter.responses));
                             });
        return is_near;
    }

    /// Those of the entities that have the same tuning and collider as the first.
    [[nodiscard]] std::uint64_t run_of(std::uint32_t word, std::uint64_t entities) const {
        const auto* tunings = row_as<std::uint32_t>(tunings_.table->row(64 * word));
        const auto* solids = row_as<std::uint32_t>(colliders_.table->row(64 * word));
        const std::uint64_t solid = colliders_.table->present_bits(word);
        const int first = std::countr_zero(entities);
        const bool is_solid = ((solid >> first) & 1) != 0;
        std::uint64_t run = 0;
        for (entities &= is_solid ? solid : ~solid; entities != 0; entities &= entities - 1) {
            const int next = std::countr_zero(entities);
            if (tunings[next] != tunings[first] || (is_solid && solids[next] != solids[first])) break;
            run |= entities & (0 - entities);
        }
        return run;
    }

    /// False if it is not sure to meet nothing in this tick.
    bool renew_foresight(std::uint32_t index, const Breed& breed, bool is_known) {
        Foresight& foresight = flights_.foresights[index];
        if (is_known && foresight.is_blocked) return false;
        if (++foresight.failures > 2 && foresight.failures % patience != 0) return false;
        look_ahead(index, breed, foresight);
        if (foresight.clear_ticks != 0) foresight.failures = 0;
        return foresight.clear_ticks != 0;
    }

    /// Those of a run that will meet nothing.
    std::uint64_t clear_among(std::uint32_t word, std::uint64_t run, const Breed& breed, Flights::Report& report) {
        const Projectile* states = &states_.at<Projectile>(64 * word);
        const Velocity* velocities = &velocities_.at<Velocity>(64 * word);
        const Foresight* foresights = &flights_.foresights[64 * std::size_t{word}];
        const Placed* placed = breed.solid != nullptr ? &space_.colliders(false)[64 * std::size_t{word}] : nullptr;
        std::uint64_t known = known_.word(word), spent = 0;
        for_each_bit(0, run, [&](std::uint32_t i) {
            // They are on their way while it looks ahead.
            prefetch(&transforms_.at<Transform>(64 * word + i).position);
            prefetch(journeys_.row(64 * word + i));
            if (placed != nullptr) prefetch(&placed[i].position);
            const Vec3 change = velocities[i].linear - foresights[i].velocity;
            if (states[i].flown) run ^= std::uint64_t{1} << i;
            if ((change.x.raw() | change.y.raw() | change.z.raw()) != 0) known &= ~(std::uint64_t{1} << i);
            spent |= std::uint64_t{foresights[i].clear_ticks == 0} << i;
        });
        for_each_bit(0, flights_.zones.empty() ? 0 : run, [&](std::uint32_t i) {
            if (flights_.zones.hold(transforms_.at<Transform>(64 * word + i).position)) run ^= std::uint64_t{1} << i;
        });
        for_each_bit(0, breed.sees_moving ? run : 0, [&](std::uint32_t i) {
            const Vec3 &velocity = velocities[i].linear, motion = half(velocity + velocity + breed.gain) * dt_;
            if (is_near_moving(transforms_.at<Transform>(64 * word + i).position, motion, breed))
                run ^= std::uint64_t{1} << i;
        });
        for_each_bit(0, run & (spent | ~known), [&](std::uint32_t i) {
            (renew_foresight(64 * word + i, breed, ((known >> i) & 1) != 0) ? report.looked_ahead : run) ^=
                std::uint64_t{1} << i;
        });
        return run;
    }

    /// Gives those that have not stood still.
    std::uint64_t move(std::uint32_t word, std::uint64_t entities, const Breed& breed) {
        // Copies, which the compiler can see that no store changes.
        const Vec3 gain = breed.gain;
        const Fixed dt = dt_;
        const bool is_solid = breed.solid != nullptr;
        const std::uint64_t has_travelled = journeys_.present_bits(word);
        Velocity* const velocities = &velocities_.at<Velocity>(64 * word);
        Transform* const transforms = &transforms_.at<Transform>(64 * word);
        Foresight* const foresights = &flights_.foresights[64 * std::size_t{word}];
        auto* const travels = row_as<Travel>(journeys_.row(64 * word));
        for_each_bit(0, entities, [&](std::uint32_t i) {
            // Axis by axis, or the compiler takes each vector through memory.
            const auto advance = [&](Fixed Vec3::*axis) {
                const Fixed first = velocities[i].linear.*axis, last = first + gain.*axis;
                foresights[i].velocity.*axis = velocities[i].linear.*axis = last;
                return half(first + last) * dt;
            };
            const Fixed x = advance(&Vec3::x), y = advance(&Vec3::y), z = advance(&Vec3::z);
            --foresights[i].clear_ticks;
            if ((x.raw() | y.raw() | z.raw()) == 0) {
                entities ^= std::uint64_t{1} << i;
                return;
            }
            transforms[i].position += {x, y, z};
            if (is_solid) space_.shift(64 * word + i, transforms[i].position);
            if (((has_travelled >> i) & 1) != 0) {
                travels[i].way += {x, y, z};
            } else {
                travels[i].way = {x, y, z};
                travels[i].first_rotation = transforms[i].rotation;
            }
        });
        return entities;
    }

    const Sky& sky_;
    Flights& flights_;
    const Level& level_;
    Space& space_;
    Table& journeys_;
    Bits& known_;
    Fixed dt_;
    Column states_;
    Column tunings_;
    Column colliders_;
    Column transforms_;
    Column velocities_;
    const Table& modifiers_;
    const Table& holds_;
    Breed breed_;  ///< The last that was asked for.
};

}  // namespace

Flights::Flights(const World& world)
    : in_flight(world.rules().settings().capacity),
      guided(in_flight),
      hindered(in_flight),
      reports((world.rules().settings().capacity + 63) / 64) {
    foresights.reserve(64 * reports.size());
}

void coast(World& world, const Sky& sky, Flights& flights) {
    const std::uint32_t words = flights.in_flight.words();
    flights.hindered.clear();
    if (!sky.gravity.find_zones(flights.zones) || Access::space(world).walker() == nullptr) {
        Access::upkeep(world).known_to_projectiles.clear();
        for (std::uint32_t word = 0; word < words; ++word)
            flights.hindered.set_word(word, flights.in_flight.word(word));
        return;
    }
    flights.foresights.resize(std::max<std::size_t>(flights.foresights.size(), 64 * std::size_t{words}));
    Access::upkeep(world).crew.split(words, coasting_grain,
                                     [&](std::uint32_t first, std::uint32_t end, std::uint32_t /*member*/) {
                                         Coaster coaster{world, sky, flights};
                                         for (; first < end; ++first) coaster.fly(first);
                                     });
    Coaster coaster{world, sky, flights};
    for (std::uint32_t word = 0; word < words; ++word) {
        coaster.record(word);
        flights.hindered.set_word(word, flights.in_flight.word(word) & ~flights.reports[word].coasted);
    }
}

}  // namespace fixstep::detail
