#include <cmath>
#include <map>
#include <unordered_map>

#include <fixstep/io/files.hpp>

#include <fixstep/core/format.hpp>
#include "mesh/formats.hpp"
#include "mesh/gltf_accessor.hpp"
#include "mesh/gltf_nodes.hpp"

namespace fixstep::detail {
namespace {

/// Rounds a coordinate to Fixed; a vertex is rounded only here. Returns nullopt for NaN or an out-of-range value.
std::optional<Fixed> rounded(double number) {
    const double units = std::ldexp(number, Fixed::fraction_bits);
    if (!(std::abs(units) < 0x1p63)) return std::nullopt;
    return Fixed::from_raw(std::llround(units));
}

/// A primitive that has triangles.
struct Surface {
    const Accessor* positions;
    const Accessor* indices;  ///< Null if the positions are taken in order.
    int mode;

    [[nodiscard]] std::size_t triangles() const {
        const std::size_t corners = (indices == nullptr ? positions : indices)->size();
        return mode == TINYGLTF_MODE_TRIANGLES ? corners / 3 : std::max<std::size_t>(corners, 2) - 2;
    }

    [[nodiscard]] std::size_t vertex(std::size_t triangle, std::size_t corner) const {
        std::size_t place = mode == TINYGLTF_MODE_TRIANGLES ? 3 * triangle + corner : triangle + corner;
        if (mode == TINYGLTF_MODE_TRIANGLE_FAN && corner == 0) place = 0;
        return indices == nullptr ? place : static_cast<std::size_t>(indices->read(place, 0));
    }
};

/// Joins the instances of a model's meshes into one mesh.
class Flattener {
public:
    explicit Flattener(const tinygltf::Model& model) : model_(model) {}

    Result<MeshData> run(std::span<const Instance> instances) && {
        // A tiny file can instance a mesh any number of times, so count the triangles before making any.
        std::uint64_t triangles = 0;
        for (const Instance& instance : instances) {
            if (const Result<> opened = open_mesh(instance.mesh); !opened) return opened.error();
            for (const Surface& surface : surfaces_[instance.mesh]) triangles += surface.triangles();
            if (triangles > limits::triangles) return Error::of(too_many_triangles());
        }
        for (const Instance& instance : instances) {
            for (const Surface& surface : surfaces_[instance.mesh]) {
                if (const Result<> added = add(surface, instance); !added) return added.error();
            }
        }
        return std::move(mesh_);
    }

private:
    static Error refuse(std::size_t mesh, const std::string& cause) {
        return Error::of(formatted("meshes[{}] {}", mesh, cause));
    }

    Result<const Accessor*> open_accessor(int number, std::size_t components) {
        const auto index = static_cast<std::size_t>(number);
        if (index >= model_.accessors.size()) return Error::of(formatted("accessors[{}] does not exist", index));
        if (const auto found = accessors_.find({index, components}); found != accessors_.end()) return &found->second;
        const auto& sparse = model_.accessors[index].sparse;
        // Every sparse index is checked, and accessors can share index data, so limit the total work.
        sparse_elements_ += sparse.isSparse ? static_cast<std::uint64_t>(sparse.count) : 0;
        if (sparse_elements_ > most_vertices)
            return Error::of(formatted("the sparse accessors have more than the limit of {} elements", most_vertices));
        const Result<Accessor> accessor = Accessor::open(model_, index, components);
        if (!accessor) return accessor.error();
        return &accessors_.emplace(std::pair{index, components}, *accessor).first->second;
    }

    Result<> open_mesh(std::size_t mesh) {
        const auto [entry, is_new] = surfaces_.try_emplace(mesh);
        if (!is_new) return {};
        for (const tinygltf::Primitive& primitive : model_.meshes[mesh].primitives) {
            const auto attribute = primitive.attributes.find("POSITION");
            if (primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN) return refuse(mesh, "has a primitive of an unknown mode");
            if (primitive.mode < TINYGLTF_MODE_TRIANGLES || attribute == primitive.attributes.end()) continue;
            const Result<const Accessor*> positions = open_accessor(attribute->second, 3);
            if (!positions) return positions.error();
            const auto indices =
                primitive.indices < 0 ? Result<const Accessor*>{nullptr} : open_accessor(primitive.indices, 1);
            if (!indices) return indices.error();
            const Surface surface{*positions, *indices, primitive.mode};
            if (surface.triangles() > 0) entry->second.push_back(surface);
        }
        return {};
    }

    Result<> add_vertex(const Accessor& positions, std::size_t vertex, const Instance& instance) {
        if (vertex >= positions.size()) {
            return refuse(instance.mesh, formatted("has the index {}, but only {} vertices", vertex, positions.size()));
        }
        const std::array<double, 3> point{positions.read(vertex, 0), positions.read(vertex, 1),
                                          positions.read(vertex, 2)};
        Vec3& placed = mesh_.vertices.emplace_back();
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const std::optional<Fixed> coordinate = rounded(instance.placement.apply(axis, point));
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
                if (Result<> added = add_vertex(*surface.positions, vertex, instance); !added) return added;
            }
        }
        return {};
    }

    const tinygltf::Model& model_;
    std::map<std::pair<std::size_t, std::size_t>, Accessor> accessors_;  ///< By index and number of components.
    std::map<std::size_t, std::vector<Surface>> surfaces_;               ///< By mesh.
    std::uint64_t sparse_elements_ = 0;
    MeshData mesh_;
};

Result<MeshData> flatten(const std::filesystem::path& path) {
    tinygltf::Model model;
    if (const Result<> read = read_model(path, model); !read) return read.error();
    const Result<std::vector<Instance>> instances = find_instances(model);
    if (!instances) return instances.error();
    return Flattener{model}.run(*instances);
}

}  // namespace

Result<MeshData> read_gltf(const std::filesystem::path& path) {
    Result<MeshData> mesh = flatten(path);
    if (!mesh) return Error::at(io::display(path), 0, mesh.error().text());
    return mesh;
}

}  // namespace fixstep::detail
