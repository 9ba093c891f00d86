#pragma once

#include "world/plugins.hpp"
#include "world/scene_check.hpp"

/// Data that a standard system works out from the level, once, at load. Like the trees, it is never stored or hashed.
/// Each kind is a struct with a `static constexpr std::string_view name`.
namespace fixstep::detail {

/// What a bake is given: rules that have their level, and a scene that has passed its checks.
struct Baking {
    const RulesData& data;
    std::span<const Loading> prefabs;
    std::span<const Loading> entities;
    SceneCheck& check;  ///< For refusing the scene.
};

struct BakePlugin {
    static constexpr std::string_view name = "bake";
    std::string_view type;
    std::function<std::shared_ptr<const void>(const Baking&)> make;  ///< Null for a scene that needs none.
};

/// Null if the rules have none.
template <class Bake>
const Bake* baked(const Rules& rules) {
    const auto& bakes = Access::data(rules).bakes;
    const auto found = bakes.find(Bake::name);
    return found == bakes.end() ? nullptr : static_cast<const Bake*>(found->second.get());
}

}  // namespace fixstep::detail
