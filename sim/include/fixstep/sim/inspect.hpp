#pragma once

#include <string>
#include <vector>

#include <fixstep/sim/difference.hpp>
#include <fixstep/sim/world.hpp>

/// The state in words, for tools. These allocate.
namespace fixstep {

/// A field's value as people read it: Leaf::format, but with the name of an entity, a prefab, a channel and so on,
/// and "" for none.
std::string format_value(const World& world, const Leaf& leaf, const std::byte* row);

/// Returns the first `most` differences between two worlds of the same declared types. Empty if their hashes are equal.
std::vector<Difference> compare(const World& a, const World& b, std::size_t most = 100);

}  // namespace fixstep
