#pragma once

#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/builder.hpp>

namespace fixstep::detail {

/// Attachments, sockets and their three systems. Add it after the subjects whose moves children must follow.
void add_attachments(RulesBuilder& builder);

/// Brings one entity, if it is a child, to its place ahead of the others.
void follow_parent(World& world, Entity entity);

/// The most parents that any entity has above it. It visits every attachment.
std::uint32_t deepest_hierarchy(const World& world);
/// attach, for a child that is known to have at most this many levels below it. Unless that could be too many, it is
/// spared the visit to every attachment by which attach counts them.
bool attach_shallow(World& world, Entity child, Entity parent, const AttachOptions& options, std::uint32_t most_levels);

/// The load hook of Attachment: turns the blueprint's own transform and scale into the world's.
void place_under_parent(Loading& loading);

/// Refuses a target whose entity in the scene has no such socket.
void check_target(Loading& loading, const std::string& key, const Target& target);

/// An entity's sockets and children, in its own frame. Either pointer may be null.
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

    /// Where something that is `local` to a socket is, when the entity is `at`.
    [[nodiscard]] std::optional<Transform> place(const Transform& at, Label name, const Transform& local) const {
        const std::optional<Transform> frame = socket(name);
        if (!frame) return std::nullopt;
        Transform relative = name ? *frame * local : local;
        if (scale != nullptr) relative.position = scaled(relative.position, scale->factor);
        return at * relative;
    }
};

}  // namespace fixstep::detail
