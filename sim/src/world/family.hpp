#pragma once

#include <fixstep/core/static_vector.hpp>

#include "ecs/rules_data.hpp"

namespace fixstep::detail {

/// The entities of one spawn of a prefab with children.
class Family {
public:
    explicit Family(const RulesData& data, const Recipe& any_member) {
        const Recipe& top = any_member.top == no_index ? any_member : data.prefabs[any_member.top];
        while (members_.size() <= top.descendants.size()) members_.push_back({});
    }

    /// The one that is made from this recipe of the family. Entity{} if it is gone, or yet to be made.
    Entity& operator[](const Recipe& member) { return members_[member.place]; }
    const Entity& operator[](const Recipe& member) const { return members_[member.place]; }

private:
    StaticVector<Entity, limits::children + 1> members_;
};

}  // namespace fixstep::detail
