#include "mesh/gltf_nodes.hpp"

#include <algorithm>
#include <cmath>

#include <fixstep/core/format.hpp>

namespace fixstep::detail {
namespace {

/// Normalises the quaternion, because exporters round it to a few digits.
Affine rotation_of(const std::vector<double>& q) {
    if (q.empty()) return {};
    const double x = q[0], y = q[1], z = q[2], w = q[3];
    const double square = x * x + y * y + z * z + w * w;
    if (square == 0) return {};
    const double s = 2 / square;
    return {{{{1 - s * (y * y + z * z), s * (x * y - w * z), s * (x * z + w * y), 0},
              {s * (x * y + w * z), 1 - s * (x * x + z * z), s * (y * z - w * x), 0},
              {s * (x * z - w * y), s * (y * z + w * x), 1 - s * (x * x + y * y), 0}}}};
}

Affine placement_of(const Json& node) {
    const auto numbers_of = [&](const char* key) { return node[key].get<std::vector<double>>(); };
    const std::vector<double> scale = numbers_of("scale"), translation = numbers_of("translation"),
                              matrix = numbers_of("matrix");
    Affine placement = rotation_of(numbers_of("rotation"));
    for (std::size_t row = 0; row < 3; ++row) {
        std::array<double, 4>& numbers = placement.rows[row];
        for (std::size_t column = 0; column < scale.size(); ++column) numbers[column] *= scale[column];
        if (!translation.empty()) numbers[3] = translation[row];
        for (std::size_t column = 0; column < matrix.size() / 4; ++column) numbers[column] = matrix[4 * column + row];
    }
    return placement;
}

Error refuse_node(std::size_t index, std::string_view cause) {
    return Error::of(formatted("nodes[{}] {}", index, cause));
}

std::vector<std::size_t> parentless_nodes(const Json& nodes) {
    std::vector<bool> is_child(nodes.size());
    for (const Json& node : nodes) {
        for (const Json& child : node["children"]) {
            if (child.get<std::size_t>() < nodes.size()) is_child[child.get<std::size_t>()] = true;
        }
    }
    std::vector<std::size_t> roots;
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        if (!is_child[node]) roots.push_back(node);
    }
    return roots;
}

/// Places a node and all below it, and adds their meshes to `instances`. glTF requires nodes to form trees. Enforcing
/// that rules out cycles, and exponential growth from shared children.
Result<> place_tree(const Json& document, std::size_t root, std::vector<std::optional<Affine>>& placements,
                    std::vector<Instance>& instances) {
    for (std::vector<std::pair<std::size_t, Affine>> pending{{root, {}}}; !pending.empty();) {
        const auto [index, parent] = pending.back();
        pending.pop_back();
        if (index >= placements.size()) return refuse_node(index, "does not exist");
        if (placements[index]) return refuse_node(index, "is its own ancestor, or has two parents");
        const Json& node = document["nodes"][index];
        const Affine& placement = placements[index].emplace(parent * placement_of(node));
        for (std::size_t left = node["children"].size(); left > 0; --left)
            pending.emplace_back(node["children"][left - 1].get<std::size_t>(), placement);
        if (!node.contains("mesh")) continue;
        Instance& instance =
            instances.emplace_back(Instance{.mesh = number_in(node, "mesh"), .placement = placement, .node = index});
        if (instance.mesh >= document["meshes"].size()) return refuse_node(index, "has a mesh that does not exist");
        if (node.contains("skin")) instance.skin = number_in(node, "skin");
        if (instance.skin >= document["skins"].size()) return refuse_node(index, "has a skin that does not exist");
        if (!node["weights"].empty()) instance.morph_weights = &node["weights"];
    }
    return {};
}

}  // namespace

std::optional<Fixed> to_nearest_fixed(double number) {
    const double units = std::ldexp(number, Fixed::fraction_bits);
    if (!(std::abs(units) < 0x1p63)) return std::nullopt;
    return Fixed::from_raw(std::llround(units));
}

NodePose pose_of_node(const Json& node) {
    if (!node["matrix"].empty()) return pose_of(placement_of(node));
    NodePose pose;
    if (!node["translation"].empty()) node["translation"].get_to(pose.translation);
    if (!node["rotation"].empty()) node["rotation"].get_to(pose.rotation);
    if (!node["scale"].empty()) node["scale"].get_to(pose.scale);
    return pose;
}

NodePose pose_of(const Affine& placement) {
    NodePose pose;
    auto m = placement.rows;
    const double determinant = m[0][0] * (m[1][1] * m[2][2] - m[1][2] * m[2][1]) -
                               m[0][1] * (m[1][0] * m[2][2] - m[1][2] * m[2][0]) +
                               m[0][2] * (m[1][0] * m[2][1] - m[1][1] * m[2][0]);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        pose.translation[axis] = m[axis][3];
        const double size = std::sqrt(m[0][axis] * m[0][axis] + m[1][axis] * m[1][axis] + m[2][axis] * m[2][axis]);
        pose.scale[axis] = determinant < 0 ? -size : size;
        for (auto& row : m) row[axis] = size == 0 ? 0 : row[axis] / pose.scale[axis];
    }
    // An axis that is squashed to nothing follows from the other two.
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const std::size_t a = (axis + 1) % 3, b = (axis + 2) % 3;
        for (std::size_t row = 0; row < 3 && pose.scale[axis] == 0; ++row)
            m[row][axis] = m[(row + 1) % 3][a] * m[(row + 2) % 3][b] - m[(row + 2) % 3][a] * m[(row + 1) % 3][b];
    }
    // Shepperd's method: each row is the rotation times four times one of its parts, and the largest is the surest.
    const double xy = m[0][1] + m[1][0], xz = m[0][2] + m[2][0], yz = m[1][2] + m[2][1];
    const double wx = m[2][1] - m[1][2], wy = m[0][2] - m[2][0], wz = m[1][0] - m[0][1];
    const std::array<std::array<double, 4>, 4> multiples{{{1 + m[0][0] - m[1][1] - m[2][2], xy, xz, wx},
                                                          {xy, 1 - m[0][0] + m[1][1] - m[2][2], yz, wy},
                                                          {xz, yz, 1 - m[0][0] - m[1][1] + m[2][2], wz},
                                                          {wx, wy, wz, 1 + m[0][0] + m[1][1] + m[2][2]}}};
    std::size_t surest = 0;
    for (std::size_t i = 1; i < 4; ++i) surest = multiples[i][i] > multiples[surest][surest] ? i : surest;
    for (std::size_t i = 0; i < 4; ++i)
        pose.rotation[i] = multiples[surest][i] / (2 * std::sqrt(multiples[surest][surest]));
    return pose;
}

Affine operator*(const Affine& a, const Affine& b) {
    Affine product;
    for (std::size_t row = 0; row < 3; ++row) {
        const std::array<double, 4>& r = a.rows[row];
        for (std::size_t column = 0; column < 4; ++column) {
            product.rows[row][column] = r[0] * b.rows[0][column] + r[1] * b.rows[1][column] + r[2] * b.rows[2][column] +
                                        (column == 3 ? r[3] : 0);
        }
    }
    return product;
}

Affine inverse_of(const NodePose& pose) {
    const auto& [x, y, z, w] = pose.rotation;
    Affine inverse = rotation_of({-x, -y, -z, w});
    for (std::size_t axis = 0; axis < 3; ++axis) {
        for (double& number : inverse.rows[axis]) number /= pose.scale[axis];
        inverse.rows[axis][3] = -inverse.apply(axis, pose.translation);
    }
    return inverse;
}

Result<PlacedNodes> place_nodes(const Json& document) {
    const Json &nodes = document["nodes"], &scenes = document["scenes"];
    PlacedNodes placed{.placements = std::vector<std::optional<Affine>>(nodes.size())};
    if (nodes.empty() && scenes.empty()) {
        for (std::size_t mesh = 0; mesh < document["meshes"].size(); ++mesh) placed.instances.push_back({mesh});
        return placed;
    }
    const std::vector<std::size_t> parentless = parentless_nodes(nodes);
    std::vector<std::size_t> roots = parentless;
    if (document.contains("scene") || !scenes.empty()) {
        const std::size_t scene = number_in(document, "scene");
        if (scene >= scenes.size()) return Error::of(formatted("the default scene, {}, does not exist", scene));
        roots = scenes[scene]["nodes"].get<std::vector<std::size_t>>();
    }
    for (const std::size_t root : roots) {
        if (const Result<> done = place_tree(document, root, placed.placements, placed.instances); !done)
            return done.error();
    }
    placed.roots = roots;
    // Some exporters leave a skeleton out of the scene. A fault in another tree matters only if that holds a joint.
    std::vector<Instance> unused;
    for (const std::size_t root : parentless) {
        if (!placed.placements[root]) static_cast<void>(place_tree(document, root, placed.placements, unused));
    }
    return placed;
}

}  // namespace fixstep::detail
