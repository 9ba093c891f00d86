#include <fixstep/sim/internal/baked_scene.hpp>

#include <algorithm>
#include <map>

#include <fixstep/core/bytes.hpp>
#include <fixstep/core/format.hpp>

#include <fixstep/sim/internal/conversion.hpp>
#include <fixstep/sim/internal/first_release.hpp>
#include "ecs/inspect/type_pool.hpp"
#include "ecs/skeleton_bytes.hpp"

namespace fixstep::detail {
namespace {

constexpr std::uint32_t magic = 0x43535846;  // "FXSC"

void write_mesh(ByteWriter& out, const MeshData& mesh, std::uint32_t format) {
    out.text(mesh.name);
    out.varint(mesh.vertices.size());
    for (const Vec3& vertex : mesh.vertices) {
        for (std::size_t axis = 0; axis < 3; ++axis) out.u64(static_cast<std::uint64_t>(vertex[axis].raw()));
    }
    out.varint(mesh.triangles.size());
    for (const auto& triangle : mesh.triangles) {
        for (const std::uint32_t corner : triangle) out.u32(corner);
    }
    const HeightSamples& heights = mesh.heights;
    if (format == 1 && heights.values.empty()) return;
    out.u32(heights.columns);
    out.u32(heights.rows);
    out.varint(heights.values.size());
    for (const std::uint16_t height : heights.values) out.u16(height);
}

MeshData read_mesh(ByteReader& in, std::uint32_t format) {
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
    if (format == 1) return mesh;
    mesh.heights = {in.u32(), in.u32()};
    mesh.heights.values.resize(in.count(sizeof(std::uint16_t)));
    for (std::uint16_t& height : mesh.heights.values) height = in.u16();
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

Error damaged_scene() { return Error::of("the baked scene is damaged"); }

/// A type of a baked scene, and the declared one that stands for it now.
struct BakedType {
    Layout stored;
    std::optional<Layout> present;            ///< None if the game has retired it.
    std::optional<RowConversion> conversion;  ///< Between the two.
};

class BlueprintUnbaker {
public:
    BlueprintUnbaker(ByteReader& in, std::span<const TableInfo> declared, const TypeHistory& history)
        : in_(in), declared_(declared), history_(history) {}

    Result<> read_types(std::uint32_t format) {
        for (std::size_t left = in_.count(2); left > 0; --left) {
            const Type* type = format == 1 ? read_signature() : pool_.read(in_);
            if (type == nullptr || type->kind != Kind::record ||
                (!types_.empty() && type->name <= types_.back().stored.type().name))
                return damaged_scene();
            if (Result<> matched = match(types_.emplace_back(BakedType{Layout{*type}})); !matched) return matched;
        }
        return {};
    }

    Result<> read(Blueprint& blueprint) {
        blueprint.name = in_.text();
        blueprint.prefab = in_.text();
        std::uint64_t least_type = 0;
        for (std::size_t left = in_.count(1); left > 0; --left) {
            const std::uint64_t place = in_.varint();
            if (place < least_type || place >= types_.size()) return damaged_scene();
            least_type = place + 1;
            if (Result<> added = read_part(types_[static_cast<std::size_t>(place)], blueprint); !added) return added;
        }
        return in_.ok() ? Result<>{} : damaged_scene();
    }

    Result<> read(std::deque<Blueprint>& blueprints) {
        const std::size_t count = in_.count(3);
        Result<> done = count <= limits::entities ? Result<>{} : damaged_scene();
        while (done && blueprints.size() < count) done = read(blueprints.emplace_back());
        return done;
    }

private:
    /// Reads a type of format 1. A signature doesn't name the choices, so prefer a known type with that signature,
    /// which does.
    const Type* read_signature() {
        const std::string name = in_.text(), signature = in_.text();
        const auto is_it = [&](const Type* type) {
            return type != nullptr && type->name == name && Layout{*type}.signature() == signature;
        };
        if (is_it(first_release_type(name))) return first_release_type(name);
        for (const Migration& migration : history_.migrations) {
            if (is_it(migration.former)) return migration.former;
        }
        return pool_.from_signature(name, signature);
    }

    Result<> match(BakedType& type) const {
        const Migration* migration = migration_for(history_, type.stored);
        const std::string_view name = present_name(type.stored, migration);
        const auto table = std::find_if(declared_.begin(), declared_.end(), [&](const TableInfo& t) {
            return t.type().name == name && (t.role == Role::component || t.role == Role::singleton);
        });
        if (table != declared_.end() || name == type_of<Settings>.name) {
            type.present.emplace(table != declared_.end() ? table->type() : type_of<Settings>);
            type.conversion.emplace(type.stored, *type.present, migration);
        } else if (!history_.retired.contains(name)) {
            return Error::of(formatted("the scene uses {}, which this game does not declare", in_quotes(name)));
        }
        return {};
    }

    Result<> read_part(const BakedType& type, Blueprint& blueprint) {
        const std::span<const std::byte> bytes = in_.raw(type.stored.type().size);
        if (!in_.ok()) return damaged_scene();
        if (!type.conversion || !type.present) return {};
        row_.assign(bytes.begin(), bytes.end());
        type.stored.swap_if_big_endian(row_.data(), 1);
        const Result<> done = type.conversion->convert(row_.data(), blueprint.part(type.present->type()));
        return done ? done : Error::of("the scene does not fit this game: " + done.error().text());
    }

    ByteReader& in_;
    std::span<const TableInfo> declared_;
    const TypeHistory& history_;
    TypePool pool_;
    std::deque<BakedType> types_;
    std::vector<std::byte> row_;
};

}  // namespace

UsedTypes types_in(const Scene& scene) {
    UsedTypes types;
    for_each_blueprint(scene, [&](const Blueprint& blueprint) {
        for (const Blueprint::Part& part : blueprint.parts) types.try_emplace(part.type->name, *part.type);
    });
    return types;
}

BakedScene bake(const Scene& scene, std::span<const std::string> labels, std::span<const SkeletonData> skeletons,
                std::uint32_t format) {
    BakedScene baked;
    std::vector<std::byte>& bytes = baked.bytes;
    // Growing would hold a terrain's samples twice for a moment.
    std::size_t samples = 0;
    for (const MeshData& mesh : scene.meshes) samples += mesh.heights.values.size();
    bytes.reserve(3 * samples);
    ByteWriter out{bytes};
    out.u32(magic);
    out.u32(format);
    const UsedTypes types = types_in(scene);
    out.varint(types.size());
    for (const auto& [name, layout] : types) {
        if (format == 1) {
            out.text(name);
            out.text(layout.signature());
        } else {
            write_type(out, layout.type());
        }
    }
    for (const std::span<const std::string> names : {std::span{scene.channels}, labels}) {
        out.varint(names.size());
        for (const std::string& name : names) out.text(name);
    }
    out.varint(scene.meshes.size());
    for (const MeshData& mesh : scene.meshes) {
        write_mesh(out, mesh, format);
        baked.heights.push_back(bytes.size() - 2 * mesh.heights.values.size());
    }
    write_blueprint(out, scene.singletons, types);
    for (const auto* blueprints : {&scene.prefabs, &scene.entities}) {
        out.varint(blueprints->size());
        for (const Blueprint& blueprint : *blueprints) write_blueprint(out, blueprint, types);
    }
    if (!skeletons.empty()) out.varint(skeletons.size());
    for (const SkeletonData& skeleton : skeletons) write_skeleton(out, skeleton);
    if (format != 1) append_checksum(bytes);
    return baked;
}

Result<Scene> unbake(std::span<const std::byte> bytes, std::span<const TableInfo> declared,
                     const TypeHistory& history) {
    ByteReader in{bytes};
    if (in.u32() != magic) return Error::of("this is not a baked scene");
    const std::uint32_t format = in.u32();
    if (format < 1 || format > baked_scene_format)
        return Error::of(formatted("the baked scene is in format {}, which this version cannot read", format));
    if (format != 1) {
        const auto checked = without_checksum(bytes);
        if (!checked) return Error::of("the baked scene is damaged or cut short: its checksum does not hold");
        in = ByteReader{*checked};
        in.raw(sizeof magic + sizeof format);
    }
    BlueprintUnbaker blueprints{in, declared, history};
    if (const Result<> read = blueprints.read_types(format); !read) return read.error();

    Scene scene;
    for (auto* names : {&scene.channels, &scene.labels}) {
        const std::size_t count = in.count(1);
        if (count > limits::labels) return damaged_scene();
        names->resize(count);
        for (std::string& name : *names) name = in.text();
    }
    const std::size_t meshes = in.count(3);
    if (meshes > limits::entities) return damaged_scene();
    while (scene.meshes.size() < meshes && in.ok()) scene.meshes.push_back(read_mesh(in, format));
    Result<> done = blueprints.read(scene.singletons);
    if (done) done = blueprints.read(scene.prefabs);
    if (done) done = blueprints.read(scene.entities);
    if (!done) return done.error();
    const std::size_t skeletons = format == 1 || in.at_end() ? 0 : in.count(3);
    if (skeletons > limits::skeletons) return damaged_scene();
    while (scene.skeletons.size() < skeletons && in.ok()) scene.skeletons.push_back(read_skeleton(in));
    if (!in.ok() || !in.at_end()) return damaged_scene();
    return scene;
}

}  // namespace fixstep::detail
