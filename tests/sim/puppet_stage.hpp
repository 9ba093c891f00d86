#pragma once

#include <fixstep/sim/animation.hpp>
#include <fixstep/sim/attachments.hpp>

#include "sim/armed_stage.hpp"

namespace fixstep {

/// A stage with a skeleton whose every pose has a closed form: hips 1 m up, a shoulder 0.5 m above them, and a hand at
/// the end of an arm of 1 m along +X.
class PuppetStage : public ArmedStage {
public:
    static constexpr std::uint32_t hips = 0, shoulder = 1, hand = 2;
    using Track = SkeletonData::Track;

    /// Turns a joint steadily about +Z.
    static Track turn(std::uint32_t joint, Fixed from, Fixed to, Fixed seconds = 1) {
        const Quat a = facing(from), b = facing(to);
        return {.joint = joint, .times{0, seconds}, .values{a.x, a.y, a.z, a.w, b.x, b.y, b.z, b.w}};
    }
    /// Moves the hips steadily from their place at rest.
    static Track slide(const Vec3& by, Fixed seconds = 1) {
        return {hips,
                SkeletonData::Path::translation,
                SkeletonData::Interpolation::linear,
                {0, seconds},
                {0, 0, 1, by.x, by.y, 1 + by.z}};
    }
    Label clip(const std::string& name, Fixed seconds, std::vector<Track> tracks) {
        skeleton().clips.push_back({name, seconds, std::move(tracks)});
        return scene.label(name);
    }
    SkeletonData& skeleton() {
        if (scene.skeletons.empty()) {
            scene.add_skeleton(
                {"arm",
                 {{"hips", no_index, {0, 0, 1}}, {"shoulder", hips, {0, 0, 0.5_fx}}, {"hand", shoulder, {1, 0, 0}}}});
        }
        return scene.skeletons.front();
    }
    Blueprint& puppet(const AnimationTuning& tuning = {}, std::string name = "it") {
        skeleton();
        return scene.add(std::move(name)).with(Skeleton{.file{0}, .all_joints = true}).with(tuning);
    }

    Vec3 joint(std::string_view socket = "hand", std::string_view name = "it") {
        return socket_transform(world(), entity(name), world().rules().label(socket))->position;
    }
    /// The degrees by which the arm has turned.
    double bearing() {
        const Vec3 arm = joint() - joint("shoulder");
        return std::atan2(to_double(arm.y), to_double(arm.x)) * 180 / M_PI;
    }
};

template <class Holder, class Item>
Holder listing(std::initializer_list<Item> items) {
    Holder holder;
    auto& [list] = holder;
    for (const Item& item : items) list.push_back(item);
    return holder;
}

inline AnimationState blended(AnimationState state, std::initializer_list<BlendPoint> points) {
    for (const BlendPoint& point : points) state.blend.push_back(point);
    return state;
}

}  // namespace fixstep
