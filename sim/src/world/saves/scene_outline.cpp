#include "world/saves/scene_outline.hpp"

#include <fixstep/core/format.hpp>
#include <fixstep/core/hash.hpp>

#include <fixstep/sim/internal/baked_scene.hpp>
#include <fixstep/sim/internal/conversion.hpp>
#include <fixstep/sim/internal/glossary.hpp>

namespace fixstep::detail {
namespace {

/// Returns a digest of the scene without its components, and of which of its entities are static.
std::uint64_t digest_of_frame(const RulesData& data, Scene scene) {
    for_each_blueprint(scene, [](Blueprint& blueprint) { blueprint.parts.clear(); });
    // In format 1, so that the digest outlasts later formats.
    std::vector<std::byte> bytes = bake(scene, 1);
    for (const std::string& name : data.entity_names) ByteWriter{bytes}.u32(data.entities_by_name.at(name).index);
    return hash_bytes(bytes);
}

/// Hashes each scalar in turn, without padding and the unused items of lists.
void add_value(Hasher& hasher, const Type& type, const std::byte* bytes) {
    if (type.kind < Kind::padding) hasher.add(static_cast<std::uint64_t>(Leaf{.type = &type}.read(bytes)));
    for (const Field& field : type.fields) add_value(hasher, *field.type, bytes + field.offset);
    std::uint32_t items = type.count;
    if (type.kind == Kind::list) {
        const Leaf count{.type = type.items_offset() == sizeof(Key) ? &type_of<Key> : &type_of<std::uint32_t>};
        items = std::min(items, static_cast<std::uint32_t>(count.read(bytes)));
        hasher.add(items);
    }
    for (std::uint32_t i = 0; i < items; ++i)
        add_value(hasher, *type.item, bytes + type.items_offset() + i * type.item->size);
}

/// Returns a digest of the scene's rows of type `present`, converted to `stored`. 0 if a value doesn't fit `stored`.
std::uint64_t digest_of_rows(const Scene& scene, const Layout& present, const Layout& stored) {
    const RowConversion conversion{present, stored};
    Hasher hasher;
    std::uint64_t place = 0;
    bool fits = true;
    for_each_blueprint(scene, [&](const Blueprint& blueprint) {
        ++place;
        const Blueprint::Part* part = blueprint.find(present.type().name);
        if (part == nullptr) return;
        const Result<std::vector<std::byte>> row = conversion.convert(part->row.data());
        fits = fits && row;
        hasher.add(place);
        if (row) add_value(hasher, stored.type(), row->data());
    });
    return fits ? hasher.digest() : 0;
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
    out.u64(digest_of_frame(data, scene));
    out.varint(types.size());
    for (const auto& [name, layout] : types) {
        write_type(out, layout.type());
        out.u64(digest_of_rows(scene, layout, layout));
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
    if (in.u64() != digest_of_frame(data, scene))
        return Error::of(
            "the snapshot is of another scene: their entities, names or meshes differ, or which entities are static");
    UsedTypes unmatched = types_in(scene);
    for (std::size_t left = in.count(1); left > 0; --left) {
        const Type* type = pool.read(in);
        const std::uint64_t digest = in.u64();
        if (type == nullptr || type->kind != Kind::record) return Error::of("the snapshot is damaged");
        const Layout stored{*type};
        const Migration* migration = migration_for(data.history, stored);
        const std::string_view name = present_name(stored, migration);
        const auto present = unmatched.extract(name);
        if (!present && data.history.retired.contains(name)) continue;
        if (!present) return other_rows(name);
        // Compare only if the conversion is reversible: the old value of a field that is gone, or has a new meaning,
        // cannot be recovered from this scene.
        if (RowConversion{stored, present.mapped(), migration}.is_reversible() &&
            digest != digest_of_rows(scene, present.mapped(), stored))
            return other_rows(name);
    }
    for (const auto& [name, layout] : unmatched) {
        if (name == type_of<Settings>.name || was_declared(name, declared)) return other_rows(name);
    }
    return {};
}

}  // namespace fixstep::detail
