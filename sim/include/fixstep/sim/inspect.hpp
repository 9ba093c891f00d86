#pragma once

#include <string>
#include <vector>

#include <fixstep/sim/world.hpp>

/// The state in words, for tools. These allocate.
namespace fixstep {

/// A field's value as people read it: Leaf::format, but with the name of an entity, a prefab, a channel and so on,
/// and "" for none.
std::string format_value(const World& world, const Leaf& leaf, const std::byte* row);

/// One field in which two states differ.
struct Difference {
    std::string entity;  ///< An entity's name, "player 2", "row 5" of a list, or "" for a singleton.
    std::string field;   ///< Such as "transform.position.x"; or "lifetime", if that is "present" in only one.
    std::string a;
    std::string b;
};

/// The first `most` differences between two worlds of the same declared types. Empty if their hashes are equal.
std::vector<Difference> compare(const World& a, const World& b, std::size_t most = 100);

}  // namespace fixstep
