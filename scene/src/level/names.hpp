#pragma once

#include <map>

#include "toml/document.hpp"

namespace fixstep::detail {

/// The names of a level's entities. An editor repeats a name in each copy of a group, and knows nothing of paths.
class LevelNames {
public:
    struct Named {
        std::string name;
        std::size_t parent;              ///< The entity above it, by its place among these, or else no_parent.
        std::vector<std::size_t> route;  ///< The nodes from a root down to its own, as far as they tell copies apart.
    };
    static constexpr std::size_t no_parent = SIZE_MAX;

    /// `all` are in the order of a walk down the tree. One that repeats a sibling's name gets a suffix.
    explicit LevelNames(std::vector<Named> all);

    [[nodiscard]] const std::string& name(std::size_t entity) const { return all_[entity].name; }
    /// Lets each text in an entity's table that is an object's name stand for the nearest object of that name.
    void resolve(std::size_t entity, Value& value) const;

private:
    [[nodiscard]] std::string path(std::size_t entity) const;

    std::vector<Named> all_;
    std::map<std::string, std::vector<std::size_t>, std::less<>> by_first_name_;
};

}  // namespace fixstep::detail
