#include "world/lineage.hpp"

#include <fixstep/core/format.hpp>
#include <fixstep/sim/child.hpp>

namespace fixstep::detail {

Lineage::Lineage(std::span<const Loading> loaded, bool are_prefabs, SceneCheck& check)
    : loaded_(loaded), check_(&check), parents_(loaded.size(), no_index) {
    for (std::uint32_t index = 0; index < loaded.size(); ++index) {
        const auto* child = loaded[index].blueprint.find<Child>();
        if (child == nullptr || loaded[index].has_static_parent) continue;
        if (child->of.generation != (are_prefabs ? Scene::within_prefab : 1) || child->of.index >= index) {
            check.refuse(loaded[index].blueprint, "", "a child comes after its parent, in the same list of the scene");
            continue;
        }
        parents_[index] = child->of.index;
        for (std::uint32_t above = child->of.index; above != no_index; above = parents_[above]) {
            std::vector<std::uint32_t>& all = descendants_[above];
            if (all.size() == limits::children) {
                check.refuse(loaded[above].blueprint, "children",
                             formatted("there may be at most {} children, with their own, of a prefab or of an entity "
                                       "that is not static",
                                       limits::children));
                parents_[index] = no_index;
                break;
            }
            all.push_back(index);
        }
    }
}

std::span<const std::uint32_t> Lineage::descendants(std::uint32_t index) const {
    const auto found = descendants_.find(index);
    return found == descendants_.end() ? std::span<const std::uint32_t>{} : found->second;
}

void Lineage::note_in_prefabs(std::span<Recipe> prefabs) const {
    for (const auto& [index, all] : descendants_) {
        prefabs[index].descendants = all;
        for (std::uint32_t place = 0; parents_[index] == no_index && place < all.size(); ++place) {
            prefabs[all[place]].top = index;
            prefabs[all[place]].place = place + 1;
        }
    }
    const auto top_of = [&](std::uint32_t index) {
        return prefabs[index].top != no_index ? prefabs[index].top : index;
    };
    for (std::uint32_t index = 0; index < prefabs.size(); ++index) {
        for (const Recipe::Link& link : prefabs[index].links) {
            if (top_of(link.prefab) != top_of(index))
                check_->refuse(loaded_[index].blueprint, "", "it refers to an entity of another prefab");
        }
    }
}

void Lineage::note_in_placed(std::span<const Entity> handles, std::span<Recipe> placed) const {
    for (const auto& [index, all] : descendants_) {
        for (const std::uint32_t child : all) placed[handles[index].index].descendants.push_back(handles[child].index);
    }
}

}  // namespace fixstep::detail
