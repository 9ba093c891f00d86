#pragma once

#include <cstdint>
#include <string_view>

/// Fields that stand for something named in the rules. Scenes and outputs show the name; the state holds the index.
namespace fixstep {

inline constexpr std::uint32_t no_index = 0xffffffff;

struct PrefabId {
    static constexpr std::string_view names = "prefab";
    std::uint32_t index = no_index;

    constexpr explicit operator bool() const { return index != no_index; }
    friend constexpr bool operator==(PrefabId, PrefabId) = default;
};

struct MeshId {
    static constexpr std::string_view names = "mesh";
    std::uint32_t index = no_index;

    constexpr explicit operator bool() const { return index != no_index; }
    friend constexpr bool operator==(MeshId, MeshId) = default;
};

/// Any word of the scene's own, such as the name of a socket. Scene::label makes one, and Rules::label finds it.
struct Label {
    static constexpr std::string_view names = "label";
    std::uint32_t index = no_index;

    constexpr explicit operator bool() const { return index != no_index; }
    friend constexpr bool operator==(Label, Label) = default;
};

/// An index into Rules::tables().
struct TableId {
    static constexpr std::string_view names = "table";
    std::uint32_t index = no_index;

    constexpr explicit operator bool() const { return index != no_index; }
    friend constexpr bool operator==(TableId, TableId) = default;
};

/// The kind of thing that a collider or a query is, to which others choose their Response.
struct Channel {
    static constexpr std::string_view names = "channel";
    std::uint32_t index = 0;

    friend constexpr bool operator==(Channel, Channel) = default;
};

/// The channels that every scene has. Scene::channel adds more.
namespace channels {
inline constexpr Channel world{0};
inline constexpr Channel character{1};
inline constexpr Channel query{2};
inline constexpr Channel projectile{3};
}  // namespace channels

}  // namespace fixstep
