// One tick of each playback: its time, its markers and its root motion. No pose is worked out here.
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/motion.hpp>

#include "animation/animation.hpp"
#include "characters/root_motion.hpp"

namespace fixstep::detail {
namespace {

/// In ticks. A marker counts as this much earlier, so that rounding never delays one that lies on a tick.
constexpr Fixed marker_slack = Fixed::from_raw(1 << 18);
/// A clip that loops more often in one tick skips the markers of the other loops.
constexpr int most_loops = 64;

/// What a tick plays of one loop of a clip. All is as Playback::time, counted from the start of that loop.
struct Stretch {
    Fixed from;
    Fixed to;
    Fixed tick_start;
    Fixed tick_length;

    [[nodiscard]] Fixed share_at(Fixed time, Fixed if_still) const {
        return tick_length > 0 ? clamp(time - tick_start, 0, tick_length) / tick_length : if_still;
    }
};

class AnimationTick {
public:
    AnimationTick(World& world, Entity entity, const Puppet& puppet, Animation& animation)
        : world_(world),
          entity_(entity),
          puppet_(puppet),
          animation_(animation),
          markers_(world.find<AnimationMarkers>(entity)) {}

    void run() {
        auto& all = animation_.playing;
        for (Playback& playback : all) {
            if (playback.age < playback.fade) ++playback.age;
        }
        drop_the_faded();
        const auto weights = weights_of(puppet_, animation_);
        const Fixed speed = world_.find_or_default<AnimationTuning>(entity_).speed;
        for (std::size_t i = 0; i < all.size(); ++i) {
            const bool is_latest = i + 1 == all.size() || all[i + 1].layer != all[i].layer;
            advance(static_cast<std::uint8_t>(i), speed, weights[i], is_latest && weights[i] > 0);
        }
        if (share_ > 0) {
            make_way();
        } else if (world_.find<RootMotion>(entity_) != nullptr) {
            world_.remove<RootMotion>(entity_);
        }
    }

private:
    void drop_the_faded() {
        auto& all = animation_.playing;
        for (std::size_t i = all.size(); i-- > 0;) {
            if (i >= all.size() || all[i].age < all[i].fade) continue;
            while (i > 0 && all[i - 1].layer == all[i].layer) all.erase(--i);
            if (!all[i].clip && all[i].state == Playback::no_state) all.erase(i);
        }
    }

    void advance(std::uint8_t index, Fixed speed, Fixed weight, bool is_heard) {
        Playback& playback = animation_.playing[index];
        steer_blend(world_, entity_, puppet_, playback);
        const Blend blend{puppet_, playback};
        const bool had_begun = std::exchange(playback.has_begun, true);
        if (blend.parts().empty()) return;
        const Fixed length = blend.length(), from = clamp(playback.time, 0, length);
        const Fixed reached = from + clamp(playback.speed, 0, 100) * speed * blend.pace();
        const bool loops = playback.loop && length > 0;
        const std::int64_t laps = loops && reached >= length ? reached.raw() / length.raw() : 0;
        playback.time = loops ? reached - Fixed::from_raw(laps * length.raw()) : min(reached, length);

        if (playback.root_motion && playback.layer == 0 && (loops || from < length))
            add_root_motion(blend, from, playback.time, laps, weight);
        if (!is_heard) return;
        if (markers_ != nullptr && (loops || from < length || !had_begun)) {
            choose_leader(blend, playback, from);
            for (std::int64_t lap = 0; lap <= laps; lap = lap + 1 < most_loops ? lap + 1 : std::max(lap + 1, laps)) {
                const Stretch stretch{lap == 0 ? from : 0, lap == laps ? playback.time : length, from - length * lap,
                                      reached - from};
                pass_markers(index, blend, stretch, lap > 0 || !had_begun);
            }
        }
        if (!playback.loop && playback.time == length && (from < length || !had_begun)) {
            const AnimationState* state = puppet_.state_of(playback);
            world_.emit(ClipEnded{entity_, state != nullptr ? state->name : Label{}, playback.clip});
        }
    }

    /// Visits `(index, marker)` for each marker of a clip, whether that is named or numbered.
    template <class Visit>
    void for_each_marker(const Blend::Part& part, Visit visit) const {
        for (std::size_t i = 0; i < markers_->markers.size(); ++i) {
            const Marker& marker = markers_->markers[i];
            if (puppet_.rig->clip(marker.clip) == part.clip) visit(static_cast<std::uint8_t>(i), marker);
        }
    }

    /// The heaviest clip takes the lead, but not between one clip's footstep and the other's, which it would double or
    /// lose.
    void choose_leader(const Blend& blend, Playback& playback, Fixed time) const {
        const std::span<const Blend::Part> parts = blend.parts();
        if (playback.leader >= parts.size()) playback.leader = 0;
        const auto is_lighter = [](const Blend::Part& a, const Blend::Part& b) { return a.weight < b.weight; };
        const auto heaviest = std::max_element(parts.begin(), parts.end(), is_lighter);
        if (heaviest->weight == parts[playback.leader].weight) return;
        const auto count = [&](const Blend::Part& part, Label name) {
            std::pair<int, int> passed_and_all;
            for_each_marker(part, [&](std::uint8_t, const Marker& marker) {
                if (marker.name != name) return;
                passed_and_all.first += blend.time_of(part, marker.at) - marker_slack <= time ? 1 : 0;
                ++passed_and_all.second;
            });
            return passed_and_all;
        };
        bool are_in_step = true;
        for_each_marker(*heaviest, [&](std::uint8_t, const Marker& marker) {
            const std::pair old = count(parts[playback.leader], marker.name), next = count(*heaviest, marker.name);
            are_in_step = are_in_step && (old.first == next.first || old.second != next.second);
        });
        if (are_in_step || time == 0) playback.leader = static_cast<std::uint8_t>(heaviest - parts.begin());
    }

    void pass_markers(std::uint8_t index, const Blend& blend, const Stretch& stretch, bool includes_from) {
        const Fixed from = stretch.from, to = stretch.to;
        const Blend::Part& part = blend.parts()[animation_.playing[index].leader];
        const Fixed after = includes_from ? from - 2 * marker_slack : from;
        for_each_marker(part, [&](std::uint8_t number, const Marker& marker) {
            const Fixed at = blend.time_of(part, marker.at);
            if (at - marker_slack > to) return;
            const bool opens = at - marker_slack > after;
            if (opens) world_.emit(MarkerPassed{entity_, marker.name, marker.clip});
            const Fixed until = marker.hitbox ? max(blend.time_of(part, marker.until), at) : 0;
            if (!marker.hitbox || until - marker_slack <= after) return;
            const Fixed first = max(from, at), last = clamp(to, at, until);
            world_.enqueue(Swipe{entity_, first, last, stretch.share_at(first, 0), stretch.share_at(last, 1), number,
                                 animation_.playing[index].layer, opens});
        });
    }

    void add_root_motion(const Blend& blend, Fixed from, Fixed to, std::int64_t laps, Fixed weight) {
        for (const Blend::Part& part : blend.parts()) {
            if (part.weight == 0) continue;
            const auto travel = [&](Fixed time) { return puppet_.travel(*part.clip, blend.seconds_of(part, time)); };
            Vec3 way = travel(to) - travel(from);
            if (laps > 0) way += travel(blend.length()) * std::min<std::int64_t>(laps, most_loops);
            way_ += way * (part.weight * weight);
        }
        share_ += weight;
    }

    /// A character goes by its own move, in this tick. What has some other way of moving is left to that.
    void make_way() {
        const Vec3 way =
            scaled(clamp_length(way_, limits::speed * world_.dt()), world_.find_or_default<Scale>(entity_).factor);
        bool has_other_motion = false;
        MotionOwners::of(world_).for_each_kind(world_, entity_,
                                               [&](const MotionKind&, TableId) { has_other_motion = true; });
        if (world_.find<Character>(entity_) != nullptr) {
            world_.set(entity_, RootMotion{way * puppet_.tick_rate, share_});
        } else if (!has_other_motion) {
            const Transform at = *world_.find<Transform>(entity_);
            world_.move_to(entity_, {at.to_world(way), at.rotation});
        }
    }

    World& world_;
    Entity entity_;
    const Puppet& puppet_;
    Animation& animation_;
    const AnimationMarkers* markers_;
    Vec3 way_;
    Fixed share_;
};

}  // namespace

void advance_animations(World& world) {
    if (world.column<Animation>().size() == 0 && world.column<RootMotion>().size() == 0) return;
    for (auto [entity, stride] : world.each<RootMotion>()) {
        if (!world.is_enabled<Animation>(entity) || !Puppet::of(world, entity)) world.remove<RootMotion>(entity);
    }
    for (auto [entity, animation] : world.each<Animation>()) {
        if (const std::optional<Puppet> puppet = Puppet::of(world, entity))
            AnimationTick{world, entity, *puppet, animation}.run();
    }
}

}  // namespace fixstep::detail
