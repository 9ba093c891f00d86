#include "world/saves/scene_outline.hpp"

#include <fixstep/core/format.hpp>
#include <fixstep/core/hash.hpp>

#include <fixstep/sim/internal/baked_scene.hpp>
#include <fixstep/sim/internal/conversion.hpp>
#include <fixstep/sim/internal/glossary.hpp>

namespace fixstep::detail {
namespace {

/// Returns a digest of the scene without its components, and of which of its entities are static.
std::uint64_t digest_of_frame(const RulesData& data, Scene scene, std::span<const std::string> labels) {
    for_each_blueprint(scene, [](Blueprint& blueprint) { blueprint.parts.clear(); });
    // In format 1, so that the digest outlasts later formats.
    std::vector<std::byte> bytes = bake(scene, labels, {}, 1).bytes;
    for (const std::string& name : data.entity_names) ByteWriter{bytes}.u32(data.entities_by_name.at(name).index);
    return hash_bytes(bytes);
}

/// Returns the path of each scalar of a type, in which the first item of an array or a list stands for all its items.
std::vector<std::string> fields_of(const Type& type, const std::string& path = "") {
    std::vector<std::string> paths;
    const auto add = [&](const Type& inner, const std::string& inner_path) {
        for (std::string& found : fields_of(inner, inner_path)) paths.push_back(std::move(found));
    };
    if (type.kind < Kind::padding) paths.push_back(path);
    if (type.kind == Kind::list) paths.push_back(path + ".count");
    if (type.kind == Kind::list || type.kind == Kind::array) add(*type.item, path + "[0]");
    for (const Field& field : type.fields) add(*field.type, (path.empty() ? "" : path + ".").append(field.name));
    return paths;
}

/// Adds a value to the hashers of its fields, which are in the order of fields_of. With null for `bytes`, as for the
/// item of an empty list, it adds nothing. Returns the hasher after its last field.
Hasher* add_value(Hasher* hasher, const Type& type, const std::byte* bytes) {
    const auto at = [&](std::uint32_t offset) { return bytes != nullptr ? bytes + offset : nullptr; };
    const auto add_scalar = [&](const Type& scalar) {
        const auto value = static_cast<std::uint64_t>(bytes != nullptr ? Leaf{.type = &scalar}.read(bytes) : 0);
        if (bytes != nullptr) hasher->add(value);
        ++hasher;
        return value;
    };
    if (type.kind < Kind::padding) add_scalar(type);
    for (const Field& field : type.fields) hasher = add_value(hasher, *field.type, at(field.offset));
    if (type.kind != Kind::list && type.kind != Kind::array) return hasher;

    std::uint64_t items = type.count;
    if (type.kind == Kind::list)
        items = std::min(items, add_scalar(type.items_offset() == sizeof(Key) ? type_of<Key> : type_of<std::uint32_t>));
    for (std::uint32_t i = 0; i < items; ++i)
        add_value(hasher, *type.item, at(type.items_offset() + i * type.item->size));
    return add_value(hasher, *type.item, nullptr);
}

/// Returns digests of the scene's rows of type `present`, converted to `stored`: the first of which blueprints have
/// one, and then one for each of fields_of(stored). A value that `stored` cannot hold counts as its default.
std::vector<std::uint64_t> digests_of_rows(const Scene& scene, const Layout& present, const Layout& stored) {
    const RowConversion conversion{present, stored};
    std::vector<Hasher> hashers(1 + fields_of(stored.type()).size());
    std::vector<std::byte> row(stored.type().size + 1);
    std::uint64_t place = 0;
    for_each_blueprint(scene, [&](const Blueprint& blueprint) {
        ++place;
        const Blueprint::Part* part = blueprint.find(present.type().name);
        if (part == nullptr) return;
        reset_value(stored.type(), row.data());
        static_cast<void>(conversion.convert(part->row.data(), row.data()));
        hashers.front().add(place);
        add_value(hashers.data() + 1, stored.type(), row.data());
    });
    std::vector<std::uint64_t> digests(hashers.size());
    std::transform(hashers.begin(), hashers.end(), digests.begin(), std::mem_fn(&Hasher::digest));
    return digests;
}

/// Whether the same blueprints have the type, with the same values in each field that has kept its name and meaning.
bool has_same_rows(const Scene& scene, const Layout& present, const Layout& stored, const Migration* migration,
                   std::span<const std::uint64_t> digests) {
    const std::vector<std::uint64_t> now = digests_of_rows(scene, present, stored);
    const std::vector<std::string> fields = fields_of(stored.type());
    const RowConversion conversion{stored, present, migration};
    for (std::size_t i = 0; i < fields.size(); ++i) {
        if (conversion.keeps(fields[i]) && now[i + 1] != digests[i + 1]) return false;
    }
    return now.front() == digests.front();
}

bool was_declared(std::string_view name, const std::set<std::uint64_t>& declared) {
    return declared.contains(table_digest(Role::component, name)) ||
           declared.contains(table_digest(Role::singleton, name));
}

}  // namespace

SceneOutline SceneOutline::of(const RulesData& data) {
    const Scene scene = *unbake(data.baked_scene, data.tables);
    const UsedTypes types = types_in(scene);
    SceneOutline outline;
    ByteWriter out{outline.bytes};
    out.u64(digest_of_frame(data, scene, scene.labels));
    out.varint(types.size());
    for (const auto& [name, layout] : types) {
        write_type(out, layout.type());
        for (const std::uint64_t digest : digests_of_rows(scene, layout, layout)) out.u64(digest);
    }

    std::vector<std::byte> all;
    ByteWriter everything{all};
    for (std::size_t i = 0; i < data.tables.size(); ++i) {
        write_type(everything, data.tables[i].type());
        write_rows(everything, data.tables[i].layout, data.tunings[i].rows);
    }
    outline.fingerprint =
        hash_words(std::array<std::uint64_t, 4>{rules_version, data.digest, data.schema_digest, hash_bytes(all)});
    return outline;
}

Result<> expect_same_scene(ByteReader& in, TypePool& pool, const RulesData& data,
                           const std::set<std::uint64_t>& declared) {
    const auto other_rows = [](std::string_view name) {
        return Error::of(formatted("the snapshot is of another scene: they differ in {}", in_quotes(name)));
    };
    const Scene scene = *unbake(data.baked_scene, data.tables);
    const std::uint64_t frame = in.u64();
    if (!holds_for_former_labels(data, [&](auto labels) { return frame == digest_of_frame(data, scene, labels); }))
        return Error::of(
            "the snapshot is of another scene: their entities, names or meshes differ, or which entities are static");
    UsedTypes unmatched = types_in(scene);
    for (std::size_t left = in.count(1); left > 0; --left) {
        const Type* type = pool.read(in);
        if (type == nullptr || type->kind != Kind::record) return Error::of("the snapshot is damaged");
        const Layout stored{*type};
        std::vector<std::uint64_t> digests(1 + fields_of(*type).size());
        for (std::uint64_t& digest : digests) digest = in.u64();
        const Migration* migration = migration_for(data.history, stored);
        const std::string_view name = present_name(stored, migration);
        const auto present = unmatched.extract(name);
        if (!present && data.history.retired.contains(name)) continue;
        if (!present || !has_same_rows(scene, present.mapped(), stored, migration, digests)) return other_rows(name);
    }
    for (const auto& [name, layout] : unmatched) {
        if (name == type_of<Settings>.name || was_declared(name, declared)) return other_rows(name);
    }
    return {};
}

}  // namespace fixstep::detail
