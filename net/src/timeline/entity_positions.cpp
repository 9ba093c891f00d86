#include "timeline/entity_positions.hpp"

#include <algorithm>

namespace fixstep::detail {

EntityPositions::EntityPositions(const World& world) : tick_(world.tick()) {
    for (const auto [entity, transform] : world.each<Transform>())
        members_.push_back({world.key(entity), entity, transform});
    std::sort(members_.begin(), members_.end(), [](const Member& a, const Member& b) {
        return std::pair{a.key, a.entity} < std::pair{b.key, b.entity};
    });
}

void EntityPositions::compare(const EntityPositions& after, std::vector<Correction>& corrections) const {
    auto was = members_.begin();
    auto is = after.members_.begin();
    while (was != members_.end() || is != after.members_.end()) {
        if (is == after.members_.end() || (was != members_.end() && was->key < is->key)) {
            corrections.push_back({Correction::Kind::vanished, was->entity, {}, was->transform, was->transform});
            ++was;
        } else if (was == members_.end() || is->key < was->key) {
            corrections.push_back({Correction::Kind::appeared, {}, is->entity, is->transform, is->transform});
            ++is;
        } else {
            if (was->entity != is->entity || was->transform != is->transform) {
                corrections.push_back(
                    {Correction::Kind::jumped, was->entity, is->entity, was->transform, is->transform});
            }
            ++was;
            ++is;
        }
    }
}

}  // namespace fixstep::detail
