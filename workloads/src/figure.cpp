#include <fixstep/workloads/figure.hpp>

#include <map>

#include <fixstep/core/math.hpp>

namespace fixstep::workloads::figure {
namespace {

constexpr Fixed hip_height = 0.95_fx;
constexpr std::array<std::pair<const char*, int>, 2> sides{{{".l", 1}, {".r", -1}}};

/// Degrees about the fixed X, Y and Z for each joint that is not at rest. Arms and legs hang down at rest, so a turn
/// about +Y swings them backwards.
struct Posture {
    std::map<std::string, Vec3> turns;
    Fixed drop;  ///< Of the hips.
};

/// A cycle of two steps.
struct Gait {
    Fixed forward;  ///< Degrees by which a thigh swings, as is `left`.
    Fixed left;
    Fixed crouch;  ///< From 0 to 1.
};

Posture walking(const Gait& gait, Fixed degrees) {
    const Fixed effort = max(abs(gait.forward), abs(gait.left)) / 40;
    const SinCos cycle = sin_cos_degrees(degrees);
    Posture posture{.drop = 0.49_fx * gait.crouch + (0.004_fx + 0.05_fx * effort) * cycle.sin * cycle.sin};
    posture.turns["hips"] = {0, 0, -6 * effort * cycle.sin};
    posture.turns["spine"] = {0, 20 * gait.crouch + gait.forward / 8 + cycle.cos, 6 * effort * cycle.sin};
    posture.turns["chest"] = {0, cycle.sin, 0};
    posture.turns["neck"] = {0, -10 * gait.crouch - cycle.cos, 0};
    posture.turns["head"] = {0, -cycle.sin, 0};
    for (const auto& [side, sign] : sides) {
        const Fixed swing = sign * cycle.sin, lift = effort * max(sign * cycle.cos, 0);
        const auto turn = [&posture, end = side](const char* joint) -> Vec3& {
            return posture.turns[std::string{joint} + end];
        };
        turn("thigh") = {gait.left * swing + sign * abs(gait.left) / 2,
                         -gait.forward * swing - 80 * gait.crouch - 20 * lift, 0};
        turn("shin") = {0, 125 * gait.crouch + 12 * effort + 60 * lift, 0};
        turn("foot") = {0, -45 * gait.crouch + 10 * effort * swing, 0};
        turn("toes") = {0, -15 * lift, 0};
        turn("shoulder") = {0, 0, (1 + 4 * effort) * swing};
        turn("arm") = {sign * 8, gait.forward * swing + cycle.cos, 0};
        turn("forearm") = {0, -15 - 60 * effort + 2 * swing, 0};
        turn("hand") = {0, 90 + 3 * swing, 0};
        for (const char* finger : {"thumb", "index", "ring"}) {
            for (const char* part : {"1", "2", "3"})
                turn((std::string{finger} + part).c_str()) = {-sign * (20 + 5 * swing), 0, 0};
        }
    }
    return posture;
}

/// Both hands are on a gun, and the right one's +X is along the aim.
Posture aiming(Fixed pitch) {
    const Fixed arm = -50 - 0.7_fx * pitch;
    return {{{"chest", {0, -0.3_fx * pitch, 0}},
             {"neck", {0, -0.4_fx * pitch, 0}},
             {"arm.r", {0, arm, 0}},
             {"forearm.r", {0, -40, 0}},
             {"hand.r", {0, 90, 0}},
             {"arm.l", {-35, arm - 15, 0}},
             {"forearm.l", {-15, -25, 0}}},
            0};
}

Posture falling(Fixed degrees) {
    Posture posture = walking({12, 0, 0.25_fx}, degrees);
    posture.drop = 0;
    return posture;
}

void add_joints(SkeletonData& figure, bool has_fingers) {
    const auto add = [&](std::string name, std::uint32_t parent, const Vec3& offset) {
        figure.joints.push_back({std::move(name), parent, offset});
        return static_cast<std::uint32_t>(figure.joints.size() - 1);
    };
    const std::uint32_t hips = add("hips", add("root", no_index, {}), {0, 0, hip_height});
    const std::uint32_t chest = add("chest", add("spine", hips, {0, 0, 0.1_fx}), {0, 0, 0.13_fx});
    add("head", add("neck", chest, {0, 0, 0.27_fx}), {0, 0, 0.08_fx});
    for (const auto& [side, sign] : sides) {
        const std::string end = side;
        const std::uint32_t shoulder = add("shoulder" + end, chest, {0, sign * 0.06_fx, 0.22_fx});
        const std::uint32_t arm = add("arm" + end, shoulder, {0, sign * 0.16_fx, 0});
        const std::uint32_t hand = add("hand" + end, add("forearm" + end, arm, {0, 0, -0.29_fx}), {0, 0, -0.27_fx});
        const std::uint32_t shin = add("shin" + end, add("thigh" + end, hips, {0, sign * 0.1_fx, 0}), {0, 0, -0.44_fx});
        add("toes" + end, add("foot" + end, shin, {0, 0, -0.42_fx}), {0.14_fx, 0, -0.07_fx});
        Fixed across = 0.03_fx;
        for (const std::string finger : {"thumb", "index", "ring"}) {
            if (!has_fingers) break;
            const auto name = [&](int number) { return (finger + std::to_string(number)).append(end); };
            const std::uint32_t first = add(name(1), hand, {0.08_fx, 0, std::exchange(across, across - 0.03_fx)});
            add(name(3), add(name(2), first, {0.03_fx, 0, 0}), {0.02_fx, 0, 0});
        }
    }
}

/// `posture` takes the degrees of a cycle, and names the same joints at each.
template <class Function>
void add_clip(SkeletonData& figure, std::string name, Fixed seconds, int intervals, Function posture) {
    using Track = SkeletonData::Track;
    std::map<std::uint32_t, Track> turns;
    Track hips{1, SkeletonData::Path::translation};
    for (int key = 0; key <= intervals; ++key) {
        const Fixed time = seconds * key / std::max(intervals, 1);
        const Posture now = posture(Fixed{360} * key / std::max(intervals, 1));
        hips.times.push_back(time);
        hips.values.insert(hips.values.end(), {0, 0, hip_height - now.drop});
        for (std::uint32_t joint = 0; joint < figure.joints.size(); ++joint) {
            const auto turn = now.turns.find(figure.joints[joint].name);
            if (turn == now.turns.end()) continue;
            const Quat q = Quat::from_euler(turn->second);
            Track& track = turns.try_emplace(joint, Track{joint}).first->second;
            track.times.push_back(time);
            track.values.insert(track.values.end(), {q.x, q.y, q.z, q.w});
        }
    }
    SkeletonData::Clip& clip = figure.clips.emplace_back(SkeletonData::Clip{std::move(name), seconds, {hips}});
    for (auto& [joint, track] : turns) clip.tracks.push_back(std::move(track));
}

}  // namespace

SkeletonData skeleton(bool has_fingers) {
    SkeletonData figure{"figure"};
    add_joints(figure, has_fingers);
    const auto add_gait = [&](const char* name, Fixed seconds, const Gait& gait) {
        add_clip(figure, name, seconds, 16, [&](Fixed degrees) { return walking(gait, degrees); });
    };
    add_gait("idle", 2, {});
    add_gait("run", 0.5_fx, {40, 0, 0});
    add_gait("run_back", 0.5_fx, {-32, 0, 0});
    add_gait("strafe_left", 0.5_fx, {0, 20, 0});
    add_gait("strafe_right", 0.5_fx, {0, -20, 0});
    add_gait("crouch", 2, {0, 0, 1});
    add_gait("crouch_walk", 0.625_fx, {16, 0, 0.9_fx});
    add_clip(figure, "fall", 1, 8, falling);
    add_clip(figure, "flinch", 0.25_fx, 2, [](Fixed degrees) {
        return Posture{{{"head", {0, degrees == 180 ? -20 : 0, 0}}}, 0};
    });
    for (const auto& [name, pitch] : {std::pair{"aim_down", -90}, {"aim_level", 0}, {"aim_up", 90}})
        add_clip(figure, name, 0, 0, [own = pitch](Fixed) { return aiming(own); });
    return figure;
}

Hitboxes hitboxes(Scene& scene) {
    Hitboxes made;
    const auto add = [&](const std::string& joint, Fixed z, Fixed radius, Fixed height, Fixed multiplier) {
        made.all.push_back({.socket = scene.label(joint),
                            .position{0, 0, z},
                            .radius = radius,
                            .multiplier = multiplier,
                            .name = scene.label(joint),
                            .shape = height > 0 ? ShapeKind::capsule : ShapeKind::sphere,
                            .height = height});
    };
    add("hips", 0.03_fx, 0.17_fx, 0, 1);
    add("chest", 0.1_fx, 0.18_fx, 0.42_fx, 1);
    add("neck", 0.04_fx, 0.06_fx, 0, 1.5_fx);
    add("head", 0.1_fx, 0.13_fx, 0, 2);
    for (const auto& [side, sign] : sides) {
        add(std::string{"arm"} + side, -0.145_fx, 0.06_fx, 0.36_fx, 0.75_fx);
        add(std::string{"forearm"} + side, -0.16_fx, 0.05_fx, 0.38_fx, 0.75_fx);
        add(std::string{"thigh"} + side, -0.22_fx, 0.09_fx, 0.54_fx, 0.75_fx);
        add(std::string{"shin"} + side, -0.24_fx, 0.07_fx, 0.54_fx, 0.75_fx);
    }
    return made;
}

}  // namespace fixstep::workloads::figure
