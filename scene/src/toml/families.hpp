#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include <fixstep/sim/scene.hpp>

#include "toml/findings.hpp"

namespace fixstep::detail {

/// A prefab or an entity that has `children`, with all of them: who they are, and which tables describe each.
class Family {
public:
    /// A table whose keys a member gets.
    struct Layer {
        const Value* table;
        /// The member that the table's own prefab or entity describes. Its names are looked for no higher.
        std::uint32_t top;
        std::string_view prefab;  ///< That prefab's name. Empty for an entity.
    };
    struct Member {
        std::string name;  ///< Its own, without its parent's.
        std::uint32_t parent = no_index;
        std::vector<Layer> layers{};  ///< Those of its prefabs first.
        std::map<std::string, std::uint32_t, std::less<>> children{};
        Entity reference{};  ///< Its place in the scene, once it has one.
    };
    /// Returns the table of the prefab that a table names, or null.
    using BaseOf = std::function<const Value*(const Value& table)>;

    /// `table` is a prefab's or an entity's. If its children are faulty, it reports that and has no members.
    Family(const Value& table, const BaseOf& base_of, std::size_t most_members, Findings& findings);

    /// Returns the member that a name means in one of a member's layers: a child, a sibling, a path such as
    /// "turret/gun", ".." for its parent, or the prefab's own name. Entity{} if there is none.
    [[nodiscard]] Entity resolve(std::uint32_t member, const Layer& layer, std::string_view name) const;

    std::vector<Member> members;  ///< The prefab or the entity itself first, and parents before their children.

private:
    bool add_children(std::uint32_t parent, const BaseOf& base_of, std::size_t most_members, Findings& findings);
    [[nodiscard]] std::uint32_t descend(std::uint32_t member, std::string_view path) const;
};

}  // namespace fixstep::detail
