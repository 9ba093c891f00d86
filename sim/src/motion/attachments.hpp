#pragma once

#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/builder.hpp>

#include "geometry/rig.hpp"

namespace fixstep::detail {

/// Registers attachments, sockets and their three systems. Call it after the modules whose moves children must follow.
void add_attachments(RulesBuilder& builder);

/// Moves one entity, if it is a child, to its attached pose now, ahead of the attachment systems.
void follow_parent(World& world, Entity entity);

/// The top of an entity's hierarchy: the entity itself, if it has no parent.
Entity root_of(const World& world, Entity entity);

/// The most parents that any entity has above it. It visits every attachment.
std::uint32_t deepest_hierarchy(const World& world);
/// Like attach, for a child that is known to have at most `most_levels` below it. Unless that could be too many, it
/// skips the scan of every attachment by which attach counts the levels.
bool attach_shallow(World& world, Entity child, Entity parent, const AttachOptions& options, std::uint32_t most_levels);

/// The load hook of Attachment: turns the blueprint's own transform and scale into the world's.
void place_under_parent(Loading& loading);

/// The load hook of Child, which comes first. A child is attached, unless it moves by itself or can be static.
void place_child(Loading& loading);

/// Refuses a target whose entity in the scene has no such socket.
void check_target(Loading& loading, const std::string& key, const Target& target);

/// A socket: an offset from a joint, or from its entity's origin.
struct Fitting {
    std::uint32_t joint = no_index;
    const Socket* offset = nullptr;
};

/// What places an entity's sockets and children in its own frame. Any pointer may be null.
struct Mount {
    const Sockets* sockets;
    const Scale* scale;
    const Rig* rig;

    static Mount of(const World& world, Entity entity) {
        return {world.find<Sockets>(entity), world.find<Scale>(entity),
                rig_of(world.rules(), world.find<Skeleton>(entity))};
    }
    /// The blueprint may not have been checked yet. Its own checks will say what is wrong with it.
    static Mount of(const Loading& loading, const Blueprint& blueprint);

    /// None if there is no such socket.
    [[nodiscard]] std::optional<Fitting> find(Label name) const {
        if (!name) return Fitting{};
        const auto joint_of = [&](Label joint) { return rig != nullptr ? rig->joint(joint) : no_index; };
        for (std::size_t i = 0; sockets != nullptr && i < sockets->all.size(); ++i) {
            if (sockets->all[i].name == name) return Fitting{joint_of(sockets->all[i].joint), &sockets->all[i]};
        }
        return joint_of(name) != no_index ? std::optional{Fitting{joint_of(name)}} : std::nullopt;
    }

    /// Returns where something that is at `local` in a socket's frame is in the entity's, before the Scale.
    /// `pose(joint)` is called if the socket is on a joint.
    template <class Pose>
    [[nodiscard]] static Transform fit(const Fitting& fitting, Transform local, Pose pose) {
        const Transform offset =
            fitting.offset != nullptr ? Transform{fitting.offset->position, fitting.offset->rotation} : Transform{};
        if (fitting.offset != nullptr && (fitting.joint == no_index || offset != Transform{})) local = offset * local;
        if (fitting.joint == no_index) return local;
        return local == Transform{} ? pose(fitting.joint) : pose(fitting.joint) * local;
    }

    /// Returns the world pose of such a thing, when the entity is at `at`.
    template <class Pose>
    [[nodiscard]] Transform place(const Transform& at, const Fitting& fitting, const Transform& local,
                                  Pose pose) const {
        Transform relative = fit(fitting, local, pose);
        if (scale != nullptr) relative.position = scaled(relative.position, scale->factor);
        return at * relative;
    }
};

/// How the animation module tells where a joint is, in its entity's frame and before the entity's Scale.
struct JointPlugin {
    static constexpr std::string_view name = "fixstep.joints";

    Transform (*place)(const World&, Entity, std::uint32_t joint);
    /// In state 0, for a blueprint that no hook has completed.
    Transform (*place_at_load)(const Loading&, const Blueprint&, std::uint32_t joint);
    /// As Mount::place, for a child on a joint. It remembers the answer, which is asked for thrice in a tick.
    Transform (*place_child)(World&, Entity child, const Attachment&, const Mount&, const Fitting&);
};

}  // namespace fixstep::detail
