#pragma once

#include <vector>

#include "geometry/node.hpp"

namespace fixstep::detail {

/// Builds an AABB tree over items that never move, with its root at index 0. It is rebuilt at each load and decides no
/// result, so it can be improved freely.
std::vector<Node> build_tree(std::vector<TreeItem> items);

}  // namespace fixstep::detail
