#pragma once

#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/builder.hpp>

namespace fixstep::detail {

/// Attachments, sockets and their three systems. Add it after the subjects whose moves children must follow.
void add_attachments(RulesBuilder& builder);

/// Brings one entity, if it is a child, to its place ahead of the others.
void follow_parent(World& world, Entity entity);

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
