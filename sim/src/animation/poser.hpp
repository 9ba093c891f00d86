#pragma once

#include <bitset>

#include "animation/blend.hpp"

namespace fixstep::detail {

/// How far below an entity's origin its skeleton stands: half of a character's height, or 0.
Fixed depth_of_feet(const World& world, Entity entity);

/// Works out one pose, only for the joints that it is asked about and those above them. It lives on the stack, so that
/// no pose outlasts the state that it came from.
class Poser {
public:
    /// `animation` may be null, for the rest pose.
    Poser(const Puppet& puppet, const Animation* animation, Fixed depth);
    /// The entity's present pose, which may be a ragdoll's.
    Poser(const Puppet& puppet, const World& world, Entity entity);

    /// In the entity's frame, before its Scale.
    Transform joint(std::uint32_t index) { return {node(index).position, node(index).rotation.widened()}; }
    [[nodiscard]] bool knows(std::uint32_t index) const { return is_known_[index]; }
    const Vec3& position(std::uint32_t index) { return node(index).position; }
    [[nodiscard]] Transform origin() const { return {origin_.position, origin_.rotation.widened()}; }
    /// The most that a joint can be from one above it.
    [[nodiscard]] Fixed span(std::uint32_t above, std::uint32_t below) const {
        return min(puppet_.rig->reach(below) - puppet_.rig->reach(above), limits::position) * puppet_.skeleton->scale;
    }
    [[nodiscard]] std::uint32_t parent_of(std::uint32_t index) const { return puppet_.rig->joints()[index].parent; }

private:
    struct Sample {
        const Rig::Clip* clip;
        Fixed seconds;
        std::int64_t weight_in_layer;  ///< As in a NarrowQuat, as are all weights here.
        std::uint32_t layer;
        std::int64_t weight = 0;  ///< For a joint that `weighed_layers_` move.
        // Where `seconds` lies in the times that it was last looked for in, which most joints of a clip share.
        std::uint32_t key = 0;
        const std::vector<Fixed>* times = nullptr;
        std::int64_t share = 0;
    };
    struct Node {
        Vec3 position;
        NarrowQuat rotation;
        Fixed scale;
        std::uint32_t layers = 0;  ///< A bit for each layer that moves it.
    };
    struct Local {
        Vec3 translation;
        Vec3 scale;
    };
    struct LimbPose {
        std::uint32_t joint;
        Transform at;
    };

    void add_samples(const Animation& animation);
    void follow_limbs(const World& world, Entity entity);
    const Node& node(std::uint32_t index) { return is_known_[index] ? nodes_[places_[index]] : add_node(index); }
    const Node& add_node(std::uint32_t index);
    [[nodiscard]] std::uint32_t layers_from(std::uint32_t index) const;
    void weigh_for(std::uint32_t layers);
    Local local_offset(std::uint32_t index, std::uint32_t layers);
    /// Not yet of length 1. Sets `is_moved` if any clip that counts has a translation or a scale for the joint.
    NarrowQuat local_rotation(std::uint32_t index, std::uint32_t layers, bool& is_moved);
    static NarrowQuat rotation_in(Sample& sample, const Rig::Motion& motion);
    Vec3 stretched_offset(std::uint32_t parent, Vec3 offset);
    void place_freely(Node& made, std::uint32_t index, const Node& above);

    Puppet puppet_;
    Node origin_;
    StaticVector<Sample, type_of<decltype(Animation::playing)>.count * type_of<decltype(AnimationState::blend)>.count>
        samples_;  ///< The highest layer's come first.
    std::uint32_t weighed_layers_ = 0;
    std::int64_t rest_weight_ = 0;
    StaticVector<LimbPose, 16> limbs_;
    std::bitset<limits::joints> is_known_;
    std::array<std::uint8_t, limits::joints> places_;  ///< In `nodes_`, of the joints that are known.
    StaticVector<Node, limits::joints> nodes_;
};

}  // namespace fixstep::detail
