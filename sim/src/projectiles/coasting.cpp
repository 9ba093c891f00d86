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
        for_each_bit(word, flights_.in_flight.word(word) & ~unusual, [&](std::uint32_t index) {
            if (!states_.at<Projectile>(index).flown) fly_one(index, report);
        });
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
                sky_.gravity.everywhere()->acceleration * tuning.gravity_scale * dt_,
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
                                 is_near = is_near || (!flights_.in_flight.has(other.entity.index) &&
                                                       blocks(*other.solid, breed.filter));
                             });
        return is_near;
    }

    void fly_one(std::uint32_t index, Flights::Report& report) {
        const Breed& breed = breed_of(index);
        Foresight& foresight = flights_.foresights[index];
        Vec3& velocity = velocities_.at<Velocity>(index).linear;
        auto& at = transforms_.at<Transform>(index);
        const Vec3 last = velocity + breed.gain, motion = half(velocity + last) * dt_;
        if (!breed.can_coast || (breed.sees_moving && is_near_moving(at.position, motion, breed))) return;

        const std::uint64_t bit = std::uint64_t{1} << (index % 64);
        const bool is_known = known_.has(index) && foresight.velocity == velocity;
        if (!is_known || foresight.clear_ticks == 0) [[unlikely]] {
            if (is_known && foresight.is_blocked) return;
            if (++foresight.failures > 2 && foresight.failures % patience != 0) return;
            look_ahead(index, breed, foresight);
            if (foresight.clear_ticks == 0) return;
            foresight.failures = 0;
            report.looked_ahead |= bit;
        }
        --foresight.clear_ticks;
        foresight.velocity = velocity = last;
        report.coasted |= bit;
        if (motion == Vec3{}) return;

        at.position += motion;
        if (breed.solid != nullptr) space_.shift(index, at.position);
        auto& travel = *row_as<Travel>(journeys_.row(index));
        travel =
            journeys_.has(index) ? Travel{travel.way + motion, travel.first_rotation} : Travel{motion, at.rotation};
        report.moved |= bit;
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
    if (sky.gravity.everywhere() == nullptr || Access::space(world).walker() == nullptr) {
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
