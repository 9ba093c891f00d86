// Hitboxes that hurt while a marker has them switched on, as in a sword's swing.
#include <fixstep/core/format.hpp>
#include <fixstep/sim/body.hpp>
#include <fixstep/sim/inventory.hpp>

#include "animation/animation.hpp"
#include "gameplay/acting/acting.hpp"
#include "gameplay/combat/arms.hpp"
#include "gameplay/combat/combat.hpp"
#include "gameplay/combat/hitboxes.hpp"
#include "motion/owners.hpp"
#include "world/broad_phase.hpp"

namespace fixstep::detail {
namespace {

/// A blade is tried this often in each second of the game or of its clip, whatever the tick rate. At 20 m/s that is
/// every 8 cm.
constexpr std::int64_t tries_a_second = 240;
constexpr std::int64_t most_tries = 256;
/// Metres. A blade that meets a collider counts for the first hitbox that lies this far ahead of it.
constexpr Fixed cutting_depth = 0.4_fx;
/// A swing is over after this many ticks without a Swipe. One may be missed when a game ends a hit-stop.
constexpr std::uint32_t most_idle_ticks = 2;

/// Whom a marker has struck since it was last switched on.
struct Cut {
    Entity entity;
    Entity victim;
    std::uint32_t marker = 0;
    std::uint32_t idle_ticks = 0;
};
FIXSTEP_RECORD(Cut, "fixstep.cut", entity, victim, marker, idle_ticks);

const Hitbox* hitbox_named(const Hitboxes* hitboxes, Label name) {
    for (std::size_t i = 0; hitboxes != nullptr && i < hitboxes->all.size(); ++i) {
        if (hitboxes->all[i].name == name) return &hitboxes->all[i];
    }
    return nullptr;
}

void check_blades(Loading& loading) {
    for (const Marker& marker : loading.blueprint.find<AnimationMarkers>()->markers) {
        if (marker.hitbox && hitbox_named(loading.blueprint.find<Hitboxes>(), marker.hitbox) == nullptr)
            loading.refuse("animation.markers", "its entity has no hitbox named " +
                                                    in_quotes(loading.rules->names(Label::names)[marker.hitbox.index]));
    }
}

/// A ball that goes the length of a hitbox. For a box it is the largest that fits inside.
HitboxPlugin::Probe probe_along(const Hitbox& blade, const Transform& pose, Entity owner) {
    const Vec3& size = blade.size;
    const bool is_box = blade.shape == ShapeKind::box;
    const Fixed radius = is_box ? half(min(size.x, min(size.y, size.z))) : blade.radius;
    const std::size_t axis = !is_box || size.z == max_norm(size) ? 2 : size.x > size.y ? 0 : 1;
    const Vec3 way = Basis::of(pose.rotation)[axis] * max((is_box ? size[axis] : blade.height) - 2 * radius, 0);
    return {.origin = pose.position - half(way), .motion = way, .radius = radius, .shooter = owner};
}

class Blade {
public:
    Blade(World& world, const Swipe& swipe, const Marker& marker, const Hitbox& hitbox)
        : world_(world),
          swipe_(swipe),
          marker_(marker),
          hitbox_(hitbox),
          animation_(*world.find<Animation>(swipe.entity)) {}

    void sweep() {
        const Fixed ticks = max(swipe_.to - swipe_.from, swipe_.last_share - swipe_.first_share);
        const std::int64_t rate = world_.rules().settings().tick_rate;
        const std::int64_t tries = std::clamp<std::int64_t>(-floor(-ticks * tries_a_second / rate), 1, most_tries);
        Transform last = pose_at(0, tries);
        for (std::int64_t i = swipe_.opens ? 0 : 1; i <= tries; ++i) {
            const Transform pose = pose_at(i, tries);
            try_pose(pose, normalise(pose.position - std::exchange(last, pose).position));
        }
    }

private:
    /// Goes back along both the clip and the entity's own move in this tick.
    Transform pose_at(std::int64_t step, std::int64_t steps) {
        latest_of(animation_, swipe_.layer)->time = swipe_.from + (swipe_.to - swipe_.from) * step / steps;
        const Transform pose = Stance{world_, swipe_.entity, nullptr, &animation_}.place(hitbox_);
        if (!world_.travels().has(swipe_.entity.index)) return pose;
        const modules::Travel travel = world_.travels()[swipe_.entity.index];
        const Transform now = *world_.find<Transform>(swipe_.entity);
        const Fixed share = swipe_.first_share + (swipe_.last_share - swipe_.first_share) * step / steps;
        return interpolate(Transform{now.position - travel.way, travel.first_rotation}, now, share) *
               (inverse(now) * pose);
    }

    void try_pose(const Transform& pose, const Vec3& direction) {
        const Filter filter{.ignore = swipe_.entity, .skip = is_out_of_the_line};
        const auto try_hit = [&](const Hit& hit) { cut(cover_before(hit, pose).value_or(hit), direction); };
        std::array<Hit, 16> room;
        const auto probe = probe_along(hitbox_, pose, swipe_.entity);
        for (const Hit& hit : cast_at_all_hitboxes(world_, probe, room)) try_hit(hit);
        const Shape shape = *Shape::of(world_.rules(), collider_of(hitbox_));
        for_each_overlapped(world_, shape, pose, {}, {.filter = filter}, [&](Entity entity) {
            if (const std::optional<Hit> hit = sweep_at(world_, entity, shape, pose, {})) try_hit(*hit);
        });
    }

    /// Returns where the level or a door is between the blade's owner and what the blade has touched.
    [[nodiscard]] std::optional<Hit> cover_before(const Hit& hit, const Transform& pose) const {
        constexpr auto is_no_cover = [](const World& world, Entity entity, Entity owner) {
            return is_see_through(world, entity) || is_out_of_the_line(world, entity, owner) ||
                   world.find<Body>(entity) != nullptr;
        };
        // The origin of an entity without a collider may lie in the floor.
        const Vec3 from = world_.find<Collider>(swipe_.entity) != nullptr
                              ? world_.find<Transform>(swipe_.entity)->position
                              : pose.position;
        const Polar way = to_polar(hit.point - from);
        return raycast(world_, from, way.direction * max(way.length - limits::least_size, 0),
                       {.ignore = swipe_.entity, .also_ignore = hit.entity, .skip = is_no_cover});
    }

    void cut(const Hit& hit, const Vec3& direction) {
        const Entity whole = victim_of(world_, hit.entity), victim = whole ? whole : hit.entity;
        const std::span<const Cut> cuts = world_.list<Cut>();
        const auto is_this = [&](const Cut& row) {
            return row.entity == swipe_.entity && row.victim == victim && row.marker == swipe_.marker;
        };
        if (victim == swipe_.entity || std::any_of(cuts.begin(), cuts.end(), is_this) ||
            !world_.append(Cut{swipe_.entity, victim, swipe_.marker}))
            return;
        const Vec3 way = direction != Vec3{} ? direction : -hit.normal;
        strike(world_, {weapon_in_hand(world_, swipe_.entity), swipe_.entity},
               {.push = marker_.push, .damage = marker_.damage, .damage_type = marker_.damage_type}, hit, way,
               hitbox_on_line(world_, hit.entity, hit.point, way, 0, cutting_depth));
    }

    World& world_;
    const Swipe& swipe_;
    const Marker& marker_;
    const Hitbox& hitbox_;
    Animation animation_;
};

template <class Test>
void forget_cuts(World& world, Test is_over) {
    const std::span<Cut> cuts = world.list<Cut>();
    world.truncate<Cut>(static_cast<std::size_t>(std::remove_if(cuts.begin(), cuts.end(), is_over) - cuts.begin()));
}

void swing_blades(World& world) {
    const std::span<const Swipe> swipes = world.queue<Swipe>();
    if (swipes.empty() && world.list<Cut>().empty()) return;
    for (Cut& cut : world.list<Cut>()) {
        const auto is_its = [&](const Swipe& swipe) {
            return swipe.entity == cut.entity && swipe.marker == cut.marker;
        };
        const bool is_frozen = world.find<Animation>(cut.entity) != nullptr && !world.is_enabled<Animation>(cut.entity);
        cut.idle_ticks = is_frozen || std::any_of(swipes.begin(), swipes.end(), is_its) ? 0 : cut.idle_ticks + 1;
    }
    forget_cuts(world, [](const Cut& cut) { return cut.idle_ticks > most_idle_ticks; });
    for (const Swipe& swipe : swipes) {
        if (swipe.opens)
            forget_cuts(world,
                        [&](const Cut& cut) { return swipe.entity == cut.entity && swipe.marker == cut.marker; });
        // A game's system may have changed any of these since the clip went on.
        const auto& markers = world.find_or_default<AnimationMarkers>(swipe.entity).markers;
        const Playback* playback = latest_of(world.find_or_default<Animation>(swipe.entity), swipe.layer);
        if (swipe.marker >= markers.size() || world.find<Dead>(swipe.entity) != nullptr || playback == nullptr ||
            !playback->has_begun)
            continue;
        if (const Hitbox* hitbox = hitbox_named(world.find<Hitboxes>(swipe.entity), markers[swipe.marker].hitbox))
            Blade{world, swipe, markers[swipe.marker], *hitbox}.sweep();
    }
}

}  // namespace

void add_blades(RulesBuilder& builder) {
    builder.list<Cut>(1).on_load<AnimationMarkers>(check_blades).system(Phase::weapons, "fixstep.blades", swing_blades);
}

}  // namespace fixstep::detail
