#include "mesh/gltf_nodes.hpp"

#include <algorithm>
#include <fixstep/core/format.hpp>

namespace fixstep::detail {
namespace {

/// Composes two transforms: the result applies b first, then a.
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

/// outline_gltf has checked the length of each array.
Affine placement_of(const tinygltf::Node& node) {
    Affine placement = rotation_of(node.rotation);
    for (std::size_t row = 0; row < 3; ++row) {
        std::array<double, 4>& numbers = placement.rows[row];
        for (std::size_t column = 0; column < node.scale.size(); ++column) numbers[column] *= node.scale[column];
        if (!node.translation.empty()) numbers[3] = node.translation[row];
        for (std::size_t column = 0; column < node.matrix.size() / 4; ++column)
            numbers[column] = node.matrix[4 * column + row];
    }
    return placement;
}

std::string node_name(std::size_t index) { return formatted("nodes[{}]", index); }

Result<std::vector<int>> find_roots(const tinygltf::Model& model) {
    if (model.defaultScene >= 0 || !model.scenes.empty()) {
        const auto scene = static_cast<std::size_t>(std::max(model.defaultScene, 0));
        if (scene >= model.scenes.size()) return Error::of(formatted("the default scene, {}, does not exist", scene));
        return model.scenes[scene].nodes;
    }
    std::vector<int> children;
    for (const tinygltf::Node& node : model.nodes)
        children.insert(children.end(), node.children.begin(), node.children.end());
    std::sort(children.begin(), children.end());
    std::vector<int> roots;
    for (int node = 0; node < std::ssize(model.nodes); ++node) {
        if (!std::binary_search(children.begin(), children.end(), node)) roots.push_back(node);
    }
    return roots;
}

}  // namespace

Result<std::vector<Instance>> find_instances(const tinygltf::Model& model) {
    std::vector<Instance> instances;
    if (model.nodes.empty() && model.scenes.empty()) {
        for (std::size_t mesh = 0; mesh < model.meshes.size(); ++mesh) instances.push_back({mesh, {}});
        return instances;
    }
    const Result<std::vector<int>> roots = find_roots(model);
    if (!roots) return roots.error();

    // glTF requires nodes to form trees. Enforcing that rules out cycles, and exponential growth from shared children.
    std::vector<std::pair<std::size_t, Affine>> pending;
    std::vector<bool> reached(model.nodes.size());
    const auto add = [&](const std::vector<int>& nodes, const Affine& parent) -> Result<> {
        for (std::size_t left = nodes.size(); left > 0; --left) {
            const auto index = static_cast<std::size_t>(nodes[left - 1]);
            if (index >= reached.size()) return Error::of(node_name(index) + " does not exist");
            if (reached[index]) return Error::of(node_name(index) + " is its own ancestor, or has two parents");
            reached[index] = true;
            pending.emplace_back(index, parent * placement_of(model.nodes[index]));
        }
        return {};
    };
    Result<> added = add(*roots, {});
    while (added && !pending.empty()) {
        const auto [index, placement] = pending.back();
        pending.pop_back();
        const tinygltf::Node& node = model.nodes[index];
        if (node.mesh >= std::ssize(model.meshes))
            return Error::of(node_name(index) + " has a mesh that does not exist");
        if (node.mesh >= 0) instances.push_back({static_cast<std::size_t>(node.mesh), placement});
        added = add(node.children, placement);
    }
    if (!added) return added.error();
    return instances;
}

}  // namespace fixstep::detail
