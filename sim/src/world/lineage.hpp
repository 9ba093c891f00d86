#pragma once

#include "ecs/rules_data.hpp"
#include "ecs/scene_check.hpp"

namespace fixstep::detail {

/// Which of a scene's prefabs, or of its entities, are children of which.
class Lineage {
public:
    /// Refuses what cannot be a family. Both must outlive the Lineage.
    Lineage(std::span<const Loading> loaded, bool are_prefabs, SceneCheck& check);

    /// Parents first. A static entity has none, since nothing happens to it that its children would share.
    [[nodiscard]] std::span<const std::uint32_t> descendants(std::uint32_t index) const;

    /// Fills in what the recipes have to know of each other, and refuses a link that leads out of its family.
    void note_in_prefabs(std::span<Recipe> prefabs) const;
    /// `handles` are by an entity's place in the scene.
    void note_in_placed(std::span<const Entity> handles, std::span<Recipe> placed) const;

private:
    std::span<const Loading> loaded_;
    SceneCheck* check_;
    std::vector<std::uint32_t> parents_;
    std::map<std::uint32_t, std::vector<std::uint32_t>> descendants_;
};

}  // namespace fixstep::detail
