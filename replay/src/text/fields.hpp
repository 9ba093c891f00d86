#pragma once

#include <algorithm>

#include <fixstep/core/declare.hpp>
#include <fixstep/core/layout.hpp>

/// What reading JSON into a row and writing a row as JSON have in common.
namespace fixstep::detail {

/// The scalar, or the count of a list, that begins at this offset of the row.
inline const Leaf& leaf_at(const Layout& layout, std::uint32_t offset) {
    const std::span<const Leaf> leaves = layout.leaves();
    return *std::partition_point(leaves.begin(), leaves.end(), [&](const Leaf& leaf) { return leaf.offset < offset; });
}

/// Whether a record is written as [x, y, z], without the names of its fields.
inline bool is_tuple(const Type& type) { return type.name == type_of<Vec3>.name || type.name == type_of<Quat>.name; }

}  // namespace fixstep::detail
