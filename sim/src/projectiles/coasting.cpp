#include "projectiles/coasting.hpp"

#include <fixstep/core/prefetch.hpp>
#include "projectiles/clearance.hpp"
#include "world/broad_phase.hpp"

namespace fixstep::detail {
namespace {

/// Ticks to look ahead. Any further, and the curve strays so far from its chord that the query finds much that is not
/// in the way.
constexpr int farthest_look = 24;
/// Far more than a sweep counts as touching, and than the rounding that adds up over one look-ahead.
constexpr Fixed safe_gap = 0.001_fx;
/// A projectile that keeps failing to coast, as when it slides or rolls, looks ahead only once in this many ticks.
constexpr std::uint8_t patience = 8;
/// Words of 64 projectiles that are worth a thread.
constexpr std::uint32_t coasting_grain = 4;

/// What projectiles with the same tuning and collider share.
struct ProjectileType {
    const ProjectileTuning* tuning = nullptr;
    const Solid* solid = nullptr;  ///< Null for a point.
    Vec3 gain;                     ///< The velocity gained in a tick.
    Filter filter;
    Fixed reach;
    bool can_coast = false;
    bool sees_moving = false;
};

class Coaster {
public:
    Coaster(World& world, const ProjectileContext& context, FlightCache& flights)
        : world_(world),
          context_(context),
          flights_(flights),
          broad_phase_(broad_phase_of(world)),
          dt_(world.dt()),
          states_(world.column<Projectile>()),
          tunings_(world.column<ProjectileTuning>()),
          colliders_(world.column<Collider>()),
          transforms_(world.column<Transform>()),
          velocities_(world.column<Velocity>()),
          modifiers_(world.column<Modifiers>()),
          holds_(world.column<GravityHold>()) {}

    /// Coasts the 64 projectiles of one word. Several threads may do this at once, each for different words.
    void fly(std::uint32_t word) {
        const std::uint64_t unusual = modifiers_.present_bits(word) | holds_.present_bits(word) |
                                      (colliders_.present_bits(word) ^ colliders_.enabled_bits(word));
        const std::uint64_t known = flights_.watch.check(word);
        FlightCache::Report report;
        // Take one run of the same ProjectileType at a time. Most of its projectiles need nothing but their move.
        for (std::uint64_t left = flights_.in_flight.word(word) & ~unusual; left != 0;) {
            const ProjectileType& type = type_at(64 * word + static_cast<std::uint32_t>(std::countr_zero(left)));
            const std::uint64_t run = run_of(word, left);
            left ^= run;
            if (!type.can_coast) continue;
            const std::uint64_t clear = clear_among(word, run, known, type, report);
            report.coasted |= clear;
            report.moved |= move(word, clear, type);
        }
        flights_.reports[word] = report;
    }

    void record(std::uint32_t word) {
        const FlightCache::Report& report = flights_.reports[word];
        for_each_bit(word, report.looked_ahead, [&](std::uint32_t index) {
            const ProjectileType& type = type_at(index);
            world_.promise_room(index, path_of(index, type).aabb(flights_.clear_paths[index].clear_ticks, type.reach),
                                flights_.watch.record());
        });
        world_.end_bulk_move(word, report.moved, &flights_.watch.record());
        flights_.watch.forget(word, ~report.coasted);
    }

private:
    const ProjectileType& type_at(std::uint32_t index) {
        const auto& tuning = tunings_[index];
        const Solid* solid = broad_phase_.solid_at(index);
        if (&tuning != type_.tuning || solid != type_.solid) type_ = make_type(tuning, solid);
        return type_;
    }

    [[nodiscard]] ProjectileType make_type(const ProjectileTuning& tuning, const Solid* solid) const {
        const Filter filter =
            solid != nullptr ? Filter{solid->channel, solid->responses} : Filter{channels::projectile};
        const Fixed radius = solid != nullptr ? length(solid->core + abs(solid->middle)) + solid->radius : 0;
        return {&tuning,
                solid,
                context_.gravity.of_world().acceleration * tuning.gravity_scale * dt_,
                filter,
                radius + safe_gap,
                !tuning.face && (solid == nullptr || !solid->mesh) && (tuning.bounce || context_.hitboxes == nullptr),
                broad_phase_.has_moving(filter.responses.blocked)};
    }

    [[nodiscard]] Parabola path_of(std::uint32_t index, const ProjectileType& type) const {
        return {transforms_[index].position, velocities_[index].linear * dt_, half(type.gain * dt_)};
    }

    void look_ahead(std::uint32_t index, const ProjectileType& type, ClearPath& clear_path) const {
        const Vec3& velocity = velocities_[index].linear;
        const Parabola path = path_of(index, type);
        const auto is_too_fast = [&](const Vec3& v) {
            return max_norm(v) > limits::speed ||
                   wide_dot(v, v) > wide_product(type.tuning->max_speed, type.tuning->max_speed);
        };
        clear_path.clear_ticks = 0;
        if (is_too_fast(velocity) || is_too_fast(velocity + type.gain * farthest_look)) return;
        const Aabb extent = path.aabb(farthest_look, type.reach);
        if (max(max_norm(extent.low), max_norm(extent.high)) > limits::position) return;
        const int ticks =
            clear_ticks(broad_phase_.level(), *broad_phase_.traversal(), path, type.reach, type.filter, farthest_look);
        clear_path.clear_ticks = static_cast<std::uint8_t>(ticks);
        clear_path.is_blocked = ticks < farthest_look;
    }

    /// Whatever has moved in this tick has come from no farther away than the longest travel.
    [[nodiscard]] bool is_near_moving(const Vec3& position, const Vec3& motion, const ProjectileType& type) const {
        bool is_near = false;
        broad_phase_.for_each_near(Aabb{position, position}.swept(motion, type.reach + context_.longest_travel), false,
                                   [&](const Proxy& other) {
                                       is_near =
                                           is_near || (!flights_.in_flight.has(other.entity.index) &&
                                                       other.solid->blocks(type.filter.channel, type.filter.responses));
                                   });
        return is_near;
    }

    /// Returns the leading run of `entities` that have the same tuning and collider as the first.
    [[nodiscard]] std::uint64_t run_of(std::uint32_t word, std::uint64_t entities) const {
        const auto* tunings = tunings_.value_indices() + 64 * word;
        const auto* solids = colliders_.value_indices() + 64 * word;
        const std::uint64_t solid = colliders_.present_bits(word);
        const int first = std::countr_zero(entities);
        const bool is_solid = ((solid >> first) & 1) != 0;
        if (tunings[first] == no_index || (is_solid && solids[first] == no_index)) return std::uint64_t{1} << first;
        std::uint64_t run = 0;
        for (entities &= is_solid ? solid : ~solid; entities != 0; entities &= entities - 1) {
            const int next = std::countr_zero(entities);
            if (tunings[next] != tunings[first] || (is_solid && solids[next] != solids[first])) break;
            run |= entities & (0 - entities);
        }
        return run;
    }

    /// Looks ahead again. Returns false unless the projectile is sure to hit nothing in this tick.
    bool renew_clear_path(std::uint32_t index, const ProjectileType& type, bool is_known) {
        ClearPath& clear_path = flights_.clear_paths[index];
        if (is_known && clear_path.is_blocked) return false;
        if (++clear_path.failures > 2 && clear_path.failures % patience != 0) return false;
        look_ahead(index, type, clear_path);
        if (clear_path.clear_ticks == 0) return false;
        clear_path.failures = 0;
        flights_.watch.remember(index);
        return true;
    }

    /// Returns a bit for each projectile of the run that will hit nothing in this tick.
    std::uint64_t clear_among(std::uint32_t word, std::uint64_t run, std::uint64_t known, const ProjectileType& type,
                              FlightCache::Report& report) {
        const Projectile* states = &states_[64 * word];
        const Velocity* velocities = &velocities_[64 * word];
        const ClearPath* clear_paths = &flights_.clear_paths[64 * std::size_t{word}];
        const Proxy* proxy = type.solid != nullptr ? &broad_phase_.colliders(false)[64 * std::size_t{word}] : nullptr;
        const Travel* travels = &world_.travels()[64 * word];
        std::uint64_t spent = 0;
        for_each_bit(0, run, [&](std::uint32_t i) {
            // Prefetch what move() needs, so that it loads during the look-ahead.
            prefetch(&transforms_[64 * word + i].position);
            prefetch(travels + i);
            if (proxy != nullptr) prefetch(&proxy[i].position);
            if (states[i].flown) run ^= std::uint64_t{1} << i;
            spent |= std::uint64_t{clear_paths[i].clear_ticks == 0} << i;
        });
        for_each_bit(0, flights_.zones.empty() ? 0 : run, [&](std::uint32_t i) {
            if (flights_.zones.hold(transforms_[64 * word + i].position)) run ^= std::uint64_t{1} << i;
        });
        for_each_bit(0, type.sees_moving ? run : 0, [&](std::uint32_t i) {
            const Vec3 &velocity = velocities[i].linear, motion = half(velocity + velocity + type.gain) * dt_;
            if (is_near_moving(transforms_[64 * word + i].position, motion, type)) run ^= std::uint64_t{1} << i;
        });
        for_each_bit(0, run & (spent | ~known), [&](std::uint32_t i) {
            (renew_clear_path(64 * word + i, type, ((known >> i) & 1) != 0) ? report.looked_ahead : run) ^=
                std::uint64_t{1} << i;
        });
        return run;
    }

    /// Returns a bit for each projectile that moved.
    std::uint64_t move(std::uint32_t word, std::uint64_t entities, const ProjectileType& type) {
        // Local copies, so that the compiler can see that no store changes them.
        const Vec3 gain = type.gain;
        const Fixed dt = dt_;
        const BulkMove moves = world_.begin_bulk_move(word);
        Velocity* const velocities = &velocities_[64 * word];
        Velocity* const remembered = &flights_.watch.remembered_value<Velocity>(64 * word);
        ClearPath* const clear_paths = &flights_.clear_paths[64 * std::size_t{word}];
        for_each_bit(0, entities, [&](std::uint32_t i) {
            // Axis by axis, or the compiler takes each vector through memory.
            const auto advance = [&](Fixed Vec3::*axis) {
                const Fixed first = velocities[i].linear.*axis, last = first + gain.*axis;
                remembered[i].linear.*axis = velocities[i].linear.*axis = last;
                return half(first + last) * dt;
            };
            const Fixed x = advance(&Vec3::x), y = advance(&Vec3::y), z = advance(&Vec3::z);
            --clear_paths[i].clear_ticks;
            if ((x.raw() | y.raw() | z.raw()) == 0) {
                entities ^= std::uint64_t{1} << i;
                return;
            }
            moves.translate(i, {x, y, z});
        });
        return entities;
    }

    World& world_;
    const ProjectileContext& context_;
    FlightCache& flights_;
    const BroadPhase& broad_phase_;
    Fixed dt_;
    Column<const Projectile> states_;
    Column<const ProjectileTuning> tunings_;
    Column<const Collider> colliders_;
    Column<const Transform> transforms_;
    Column<Velocity> velocities_;
    Column<const Modifiers> modifiers_;
    Column<const GravityHold> holds_;
    ProjectileType type_;  ///< Caches the last result of type_at.
};

}  // namespace

FlightCache::FlightCache(World& world)
    : in_flight(world.rules().settings().capacity),
      guided(in_flight),
      hindered(in_flight),
      watch(world),
      reports((world.rules().settings().capacity + 63) / 64) {
    clear_paths.reserve(64 * reports.size());
}

void coast(World& world, const ProjectileContext& context, FlightCache& flights) {
    const std::uint32_t words = flights.in_flight.words();
    flights.hindered.clear();
    if (!context.gravity.find_zones(flights.zones) || broad_phase_of(world).traversal() == nullptr) {
        flights.watch.forget_all();
        for (std::uint32_t word = 0; word < words; ++word)
            flights.hindered.set_word(word, flights.in_flight.word(word));
        return;
    }
    flights.clear_paths.resize(std::max<std::size_t>(flights.clear_paths.size(), 64 * std::size_t{words}));
    world.parallel().split(words, coasting_grain,
                           [&](std::uint32_t first, std::uint32_t end, std::uint32_t /*member*/) {
                               Coaster coaster{world, context, flights};
                               for (; first < end; ++first) coaster.fly(first);
                           });
    Coaster coaster{world, context, flights};
    for (std::uint32_t word = 0; word < words; ++word) {
        coaster.record(word);
        flights.hindered.set_word(word, flights.in_flight.word(word) & ~flights.reports[word].coasted);
    }
}

}  // namespace fixstep::detail
