#pragma once

#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/builder.hpp>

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

/// What places an entity's sockets and children in its own frame. Either pointer may be null.
struct Mount {
    const Sockets* sockets;
    const Scale* scale;

    /// None if there is no such socket.
    [[nodiscard]] std::optional<Transform> socket(Label name) const {
        if (!name) return Transform{};
        if (sockets == nullptr) return std::nullopt;
        for (const Socket& socket : sockets->all) {
            if (socket.name == name) return Transform{socket.position, socket.rotation};
        }
        return std::nullopt;
    }

    /// Returns the world pose of something that is at `local` in a socket's frame, when the entity is at `at`.
    [[nodiscard]] std::optional<Transform> place(const Transform& at, Label name, const Transform& local) const {
        const std::optional<Transform> frame = socket(name);
        if (!frame) return std::nullopt;
        Transform relative = name ? *frame * local : local;
        if (scale != nullptr) relative.position = scaled(relative.position, scale->factor);
        return at * relative;
    }
};

}  // namespace fixstep::detail
