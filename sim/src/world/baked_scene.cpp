#include "world/baked_scene.hpp"

#include <algorithm>
#include <map>

#include <fixstep/core/bytes.hpp>

namespace fixstep::detail {
namespace {

constexpr std::uint32_t magic = 0x43535846;  // "FXSC"
constexpr std::uint32_t format_version = 1;

/// The types that a scene uses, by name. A blueprint refers to one by its place in this order.
using UsedTypes = std::map<std::string_view, Layout>;

UsedTypes types_in(const Scene& scene) {
    UsedTypes types;
    const auto note = [&](const Blueprint& blueprint) {
        for (const Blueprint::Part& part : blueprint.parts) types.try_emplace(part.type->name, *part.type);
    };
    note(scene.singletons);
    std::for_each(scene.prefabs.begin(), scene.prefabs.end(), note);
    std::for_each(scene.entities.begin(), scene.entities.end(), note);
    return types;
}

void write_mesh(ByteWriter& out, const MeshData& mesh) {
    out.text(mesh.name);
    out.varint(mesh.vertices.size());
    for (const Vec3& vertex : mesh.vertices) {
        for (std::size_t axis = 0; axis < 3; ++axis) out.u64(static_cast<std::uint64_t>(vertex[axis].raw()));
    }
    out.varint(mesh.triangles.size());
    for (const auto& triangle : mesh.triangles) {
        for (const std::uint32_t corner : triangle) out.u32(corner);
    }
}

MeshData read_mesh(ByteReader& in) {
    MeshData mesh{in.text(), {}, {}};
    mesh.vertices.resize(in.count(sizeof(Vec3)));
    for (Vec3& vertex : mesh.vertices) {
        for (std::size_t axis = 0; axis < 3; ++axis)
            vertex[axis] = Fixed::from_raw(static_cast<std::int64_t>(in.u64()));
    }
    mesh.triangles.resize(in.count(3 * sizeof(std::uint32_t)));
    for (auto& triangle : mesh.triangles) {
        for (std::uint32_t& corner : triangle) corner = in.u32();
    }
    return mesh;
}

void write_blueprint(ByteWriter& out, const Blueprint& blueprint, const UsedTypes& types) {
    out.text(blueprint.name);
    out.text(blueprint.prefab);
    out.varint(blueprint.parts.size());
    for (auto type = types.begin(); type != types.end(); ++type) {
        const Blueprint::Part* part = blueprint.find(type->first);
        if (part == nullptr) continue;
        std::vector<std::byte> row = part->row;
        type->second.swap_if_big_endian(row.data(), 1);
        out.varint(static_cast<std::uint64_t>(std::distance(types.begin(), type)));
        out.raw(row);
    }
}

bool read_blueprint(ByteReader& in, std::span<const Layout> types, Blueprint& blueprint) {
    blueprint.name = in.text();
    blueprint.prefab = in.text();
    std::uint64_t least_type = 0;
    for (std::size_t left = in.count(1); left > 0; --left) {
        const std::uint64_t type = in.varint();
        if (type < least_type || type >= types.size()) return false;
        least_type = type + 1;
        const Layout& layout = types[static_cast<std::size_t>(type)];
        const std::span<const std::byte> row = in.raw(layout.type().size);
        if (!in.ok()) return false;
        blueprint.parts.push_back({&layout.type(), {row.begin(), row.end()}});
        layout.swap_if_big_endian(blueprint.parts.back().row.data(), 1);
    }
    return in.ok();
}

bool read_blueprints(ByteReader& in, std::span<const Layout> types, std::deque<Blueprint>& blueprints) {
    const std::size_t count = in.count(3);
    if (count > limits::entities) return false;
    while (blueprints.size() < count) {
        if (!read_blueprint(in, types, blueprints.emplace_back())) return false;
    }
    return true;
}

Result<std::vector<Layout>> read_types(ByteReader& in, std::span<const TableInfo> declared) {
    std::vector<Layout> types;
    for (std::size_t left = in.count(2); left > 0; --left) {
        const std::string name = in.text();
        const std::string signature = in.text();
        if (!in.ok() || (!types.empty() && name <= types.back().type().name))
            return Error::of("the baked scene is damaged");
        const auto table = std::find_if(declared.begin(), declared.end(), [&](const TableInfo& t) {
            return t.name() == name && (t.role == Role::component || t.role == Role::singleton);
        });
        if (name != type_of<Settings>.name && table == declared.end()) {
            return Error::of("the scene uses " + in_quotes(name) + ", which this game does not declare");
        }
        types.emplace_back(table == declared.end() ? type_of<Settings> : table->type());
        if (types.back().signature() != signature) {
            return Error::of("the scene's " + in_quotes(name) + " has other fields than this game's");
        }
    }
    return types;
}

}  // namespace

std::vector<std::byte> bake(const Scene& scene) {
    std::vector<std::byte> bytes;
    ByteWriter out{bytes};
    out.u32(magic);
    out.u32(format_version);
    const UsedTypes types = types_in(scene);
    out.varint(types.size());
    for (const auto& [name, layout] : types) {
        out.text(name);
        out.text(layout.signature());
    }
    for (const auto* names : {&scene.channels, &scene.labels}) {
        out.varint(names->size());
        for (const std::string& name : *names) out.text(name);
    }
    out.varint(scene.meshes.size());
    for (const MeshData& mesh : scene.meshes) write_mesh(out, mesh);
    write_blueprint(out, scene.singletons, types);
    for (const auto* blueprints : {&scene.prefabs, &scene.entities}) {
        out.varint(blueprints->size());
        for (const Blueprint& blueprint : *blueprints) write_blueprint(out, blueprint, types);
    }
    return bytes;
}

Result<Scene> unbake(std::span<const std::byte> bytes, std::span<const TableInfo> declared) {
    ByteReader in{bytes};
    if (in.u32() != magic) return Error::of("this is not a baked scene");
    if (const std::uint32_t version = in.u32(); version != format_version) {
        return Error::of("the baked scene is in format " + std::to_string(version) +
                         ", which this version cannot read");
    }
    const Result<std::vector<Layout>> types = read_types(in, declared);
    if (!types) return types.error();

    const Error damaged = Error::of("the baked scene is damaged");
    Scene scene;
    for (auto* names : {&scene.channels, &scene.labels}) {
        const std::size_t count = in.count(1);
        if (count > limits::labels) return damaged;
        names->resize(count);
        for (std::string& name : *names) name = in.text();
    }
    const std::size_t meshes = in.count(3);
    if (meshes > limits::entities) return damaged;
    while (scene.meshes.size() < meshes && in.ok()) scene.meshes.push_back(read_mesh(in));
    const bool whole = read_blueprint(in, *types, scene.singletons) && read_blueprints(in, *types, scene.prefabs) &&
                       read_blueprints(in, *types, scene.entities) && in.ok() && in.at_end();
    if (!whole) return damaged;
    return scene;
}

}  // namespace fixstep::detail
