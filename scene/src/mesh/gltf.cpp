#include <map>
#include <unordered_map>

#include <fixstep/io/files.hpp>

#include <fixstep/core/format.hpp>
#include "mesh/formats.hpp"
#include "mesh/gltf_accessor.hpp"
#include "mesh/gltf_meshes.hpp"

namespace fixstep::detail {
namespace {

using Triple = std::array<double, 3>;

/// The values of a primitive's "mode". Lower ones are points and lines.
constexpr std::size_t triangle_list = 4, triangle_fan = 6;

/// A primitive that has triangles. Each accessor but `indices` has an element for every position.
struct Surface {
    struct Influences {
        const Accessor* joints;
        const Accessor* weights;
    };

    std::size_t mode = triangle_list;
    const Accessor* positions = nullptr;
    const Accessor* indices = nullptr;  ///< Null if the positions are taken in order.
    std::vector<Influences> influences{};
    std::vector<std::pair<const Accessor*, double>> morphs{};  ///< Offsets, with their weights.

    [[nodiscard]] std::size_t triangles() const {
        const std::size_t corners = (indices == nullptr ? positions : indices)->size();
        return mode == triangle_list ? corners / 3 : std::max<std::size_t>(corners, 2) - 2;
    }

    [[nodiscard]] std::size_t vertex(std::size_t triangle, std::size_t corner) const {
        std::size_t place = mode == triangle_list ? 3 * triangle + corner : triangle + corner;
        if (mode == triangle_fan && corner == 0) place = 0;
        return indices == nullptr ? place : static_cast<std::size_t>(indices->read(place, 0));
    }

    [[nodiscard]] Triple morphed(std::size_t vertex) const {
        Triple point{};
        for (std::size_t axis = 0; axis < 3; ++axis) {
            point[axis] = positions->read(vertex, axis);
            for (const auto& [offsets, weight] : morphs) point[axis] += weight * offsets->read(vertex, axis);
        }
        return point;
    }

    /// Blends what each joint makes of a vertex. None if it names a joint that the skin lacks.
    [[nodiscard]] std::optional<Triple> skinned(std::size_t vertex, std::span<const Affine> skin) const {
        const Triple point = morphed(vertex);
        Triple sum{};
        double total = 0;
        for (const auto& [joints, weights] : influences) {
            for (std::size_t i = 0; i < 4; ++i) {
                const double weight = weights->read(vertex, i);
                const auto joint = static_cast<std::size_t>(joints->read(vertex, i));
                if (weight == 0) continue;
                if (joint >= skin.size()) return std::nullopt;
                for (std::size_t axis = 0; axis < 3; ++axis) sum[axis] += weight * skin[joint].apply(axis, point);
                total += weight;
            }
        }
        return total == 0 ? point : Triple{sum[0] / total, sum[1] / total, sum[2] / total};
    }
};

/// Joins the instances of a model's meshes into one mesh, each in the pose that the file gives it.
class Flattener {
public:
    Flattener(const GltfModel& model, const PlacedNodes& nodes) : model_(model), nodes_(nodes) {}

    Result<MeshData> run(std::span<const Instance> instances, const Affine& into) {
        mesh_ = {};
        into_ = into;
        // A tiny file can instance a mesh any number of times, so count the triangles before making any.
        std::vector<std::pair<const Instance*, Surface>> surfaces;
        for (const Instance& instance : instances) {
            for (const Json& primitive : model_.document["meshes"][instance.mesh]["primitives"]) {
                Surface surface{number_in(primitive, "mode", triangle_list)};
                if (const Result<> opened = open_surface(instance, primitive, surface); !opened) return opened.error();
                const std::size_t count = surface.positions == nullptr ? 0 : surface.triangles();
                triangles_ += count;
                work_ += 1 + primitive["targets"].size() + std::uint64_t{count} * surface.morphs.size() / 16;
                if (triangles_ > limits::triangles) return Error::of(too_many_triangles());
                if (work_ > limits::triangles) return Error::of("the file has too many primitives or morph targets");
                if (count > 0) surfaces.emplace_back(&instance, std::move(surface));
            }
        }
        for (const auto& [instance, surface] : surfaces) {
            if (const Result<> added = add(surface, *instance); !added) return added.error();
        }
        return std::move(mesh_);
    }

private:
    static Error refuse(std::size_t mesh, const std::string& cause) {
        return Error::of(formatted("meshes[{}] {}", mesh, cause));
    }

    /// Opens the accessor that an object names, if it names one, and checks that it has at least `least` elements.
    Result<> open(const Json& object, const char* key, const AccessorUse& use, std::size_t least,
                  const Accessor*& opened) {
        if (!object.contains(key)) return {};
        const std::size_t index = number_in(object, key);
        const Json& all = model_.document["accessors"];
        if (index >= all.size()) return Error::of(formatted("accessors[{}] does not exist", index));
        auto found = accessors_.find({index, use.contents});
        if (found == accessors_.end()) {
            // Every sparse index is checked, and accessors can share index data, so limit the total work.
            sparse_elements_ += all[index].contains("sparse") ? number_in(all[index]["sparse"], "count") : 0;
            if (sparse_elements_ > most_vertices)
                return Error::of(
                    formatted("the sparse accessors have more than the limit of {} elements", most_vertices));
            const Result<Accessor> accessor = Accessor::open(model_, index, use);
            if (!accessor) return accessor.error();
            found = accessors_.emplace(std::pair{index, use.contents}, *accessor).first;
        }
        opened = &found->second;
        if (opened->size() >= least) return {};
        return Error::of(
            formatted("accessors[{}] has {} {}, and needs {}", index, opened->size(), use.contents, least));
    }

    /// Leaves `positions` null if the primitive has no triangles.
    Result<> open_surface(const Instance& instance, const Json& primitive, Surface& surface) {
        const Json& attributes = primitive["attributes"];
        if (surface.mode > triangle_fan) return refuse(instance.mesh, "has a primitive of an unknown mode");
        if (surface.mode < triangle_list || !attributes.contains("POSITION")) return {};
        Result<> done = open(attributes, "POSITION", as_positions, 0, surface.positions);
        if (done) done = open(primitive, "indices", as_indices, 0, surface.indices);
        const Json& weights = instance.morph_weights != nullptr ? *instance.morph_weights
                                                                : model_.document["meshes"][instance.mesh]["weights"];
        for (std::size_t i = 0; done && i < std::min(weights.size(), primitive["targets"].size()); ++i) {
            const Accessor* offsets = nullptr;
            if (weights[i] != 0)
                done = open(primitive["targets"][i], "POSITION", as_positions, surface.positions->size(), offsets);
            if (offsets != nullptr) surface.morphs.emplace_back(offsets, weights[i].get<double>());
        }
        if (!instance.skin) return done;
        for (const auto& [joints, shares] : {std::pair{"JOINTS_0", "WEIGHTS_0"}, {"JOINTS_1", "WEIGHTS_1"}}) {
            Surface::Influences set{};
            if (done) done = open(attributes, joints, as_joints, surface.positions->size(), set.joints);
            if (done) done = open(attributes, shares, as_weights, surface.positions->size(), set.weights);
            if (set.joints != nullptr && set.weights != nullptr) surface.influences.push_back(set);
        }
        return done ? open_skin(*instance.skin) : done;
    }

    Result<> open_skin(std::size_t index) {
        const auto [entry, is_new] = skins_.try_emplace(index);
        if (!is_new) return {};
        const Json& skin = model_.document["skins"][index];
        const Accessor* matrices = nullptr;
        if (Result<> opened = open(skin, "inverseBindMatrices", as_matrices, skin["joints"].size(), matrices); !opened)
            return opened;
        for (const std::size_t node : skin["joints"].get<std::vector<std::size_t>>()) {
            const std::optional<Affine> joint =
                node < nodes_.placements.size() ? nodes_.placements[node] : std::nullopt;
            if (!joint)
                return Error::of(formatted("skins[{}] has the joint {}, which is in no tree of nodes", index, node));
            Affine unbind;
            for (std::size_t i = 0; i < 12 && matrices != nullptr; ++i)
                unbind.rows[i % 3][i / 3] = matrices->read(entry->second.size(), i / 3 * 4 + i % 3);
            entry->second.push_back(*joint * unbind);
        }
        return {};
    }

    Result<> add_vertex(const Surface& surface, std::size_t vertex, const Instance& instance) {
        if (vertex >= surface.positions->size())
            return refuse(instance.mesh,
                          formatted("has the index {}, but only {} vertices", vertex, surface.positions->size()));
        // A skinned mesh goes with its joints, and its own node counts for nothing.
        const bool is_skinned = instance.skin && !surface.influences.empty();
        const std::optional<Triple> point =
            is_skinned ? surface.skinned(vertex, skins_[*instance.skin]) : surface.morphed(vertex);
        if (!point)
            return refuse(instance.mesh, formatted("has a vertex, {}, with a joint that its skin lacks", vertex));
        Triple in_file = *point;
        for (std::size_t axis = 0; axis < 3 && !is_skinned; ++axis)
            in_file[axis] = instance.placement.apply(axis, *point);
        Vec3& placed = mesh_.vertices.emplace_back();
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const std::optional<Fixed> coordinate = to_nearest_fixed(into_.apply(axis, in_file));
            if (!coordinate)
                return refuse(instance.mesh,
                              formatted("has a vertex, {}, that is NaN, infinite or too far away", vertex));
            placed[axis] = *coordinate;
        }
        return {};
    }

    /// Takes only the vertices that are used, since many primitives may share one long accessor.
    Result<> add(const Surface& surface, const Instance& instance) {
        std::unordered_map<std::size_t, std::uint32_t> taken;
        for (std::size_t triangle = 0; triangle < surface.triangles(); ++triangle) {
            std::array<std::uint32_t, 3>& corners = mesh_.triangles.emplace_back();
            for (std::size_t corner = 0; corner < 3; ++corner) {
                const std::size_t vertex = surface.vertex(triangle, corner);
                const auto [entry, is_new] =
                    taken.try_emplace(vertex, static_cast<std::uint32_t>(mesh_.vertices.size()));
                corners[corner] = entry->second;
                if (!is_new) continue;
                if (Result<> added = add_vertex(surface, vertex, instance); !added) return added;
            }
        }
        return {};
    }

    const GltfModel& model_;
    const PlacedNodes& nodes_;
    std::map<std::pair<std::size_t, std::string_view>, Accessor> accessors_;  ///< By index and use.
    std::map<std::size_t, std::vector<Affine>> skins_;  ///< For each joint, from the mesh's frame to the world's.
    std::uint64_t sparse_elements_ = 0;
    std::uint64_t triangles_ = 0;
    std::uint64_t work_ = 0;
    Affine into_;
    MeshData mesh_;
};

Result<MeshData> flatten(const std::filesystem::path& path) {
    GltfModel model;
    if (const Result<> read = read_model(path, model); !read) return read.error();
    const Result<PlacedNodes> nodes = place_nodes(model.document);
    if (!nodes) return nodes.error();
    return Flattener{model, *nodes}.run(nodes->instances, {});
}

}  // namespace

Flatten flattener_of(const GltfModel& model, const PlacedNodes& nodes) {
    return std::bind_front(&Flattener::run, std::make_shared<Flattener>(model, nodes));
}

Result<MeshData> read_gltf(const std::filesystem::path& path) {
    Result<MeshData> mesh = flatten(path);
    if (!mesh) return Error::at(io::display(path), 0, mesh.error().text());
    return mesh;
}

}  // namespace fixstep::detail
