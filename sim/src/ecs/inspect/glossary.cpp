#include <fixstep/sim/internal/glossary.hpp>

#include <algorithm>
#include <numeric>

#include <fixstep/core/format.hpp>
#include <fixstep/core/hash.hpp>

#include <fixstep/sim/internal/later_names.hpp>
#include "ecs/inspect/type_pool.hpp"
#include "ecs/rules_data.hpp"

namespace fixstep::detail {
namespace {

/// The most tables, and the most lists of names.
constexpr std::size_t most_lists = 1U << 16;

bool read_table(ByteReader& in, TypePool& pool, Glossary& glossary) {
    const Role role{in.u8()};
    const bool is_tuning = in.u8() != 0;
    Type* type = pool.read(in);
    const std::span<const std::byte> defaults = in.block();
    const std::span<const std::byte> tunings = in.block();
    if (role > Role::event || type == nullptr || type->kind != Kind::record || defaults.size() != type->size ||
        rows_in(tunings, *type) * type->size != tunings.size()) {
        return false;
    }
    // Refuse duplicates: a second table of one name could pass the checks as the first, and then be used unchecked.
    const TableInfo* last = glossary.tables.empty() ? nullptr : &glossary.tables.back();
    if (last != nullptr && std::pair{last->type().name, last->role} >= std::pair{type->name, role}) return false;
    const Layout& layout = glossary.tables.emplace_back(TableInfo{role, Layout{*type}}).layout;
    std::byte* kept = pool.keep(defaults);
    layout.swap_if_big_endian(kept, 1);
    type->defaults = kept;
    type->tuning = is_tuning;
    layout.swap_if_big_endian(glossary.tunings.emplace_back(tunings.begin(), tunings.end()).data(),
                              rows_in(tunings, *type));
    return true;
}

/// Whether two tables of one signature agree in their kinds of names, choices and defaults. `own` may have gained
/// choices.
bool means_the_same(const TableInfo& recorded, const TableInfo& own) {
    const auto is_same_leaf = [&](const Leaf& a, const Leaf& b) {
        const std::span<const std::string_view> choices = a.type->choices;
        return a.type->name == b.type->name && choices.size() <= b.type->choices.size() &&
               std::equal(choices.begin(), choices.end(), b.type->choices.begin()) &&
               a.read(static_cast<const std::byte*>(recorded.type().defaults)) ==
                   b.read(static_cast<const std::byte*>(own.type().defaults));
    };
    const std::span<const Leaf> leaves = recorded.layout.leaves(), own_leaves = own.layout.leaves();
    return std::equal(leaves.begin(), leaves.end(), own_leaves.begin(), own_leaves.end(), is_same_leaf);
}

}  // namespace

std::uint64_t table_digest(Role role, std::string_view declared_name) {
    return hash_text(formatted("{} {}", to_string(role), declared_name));
}

std::uint64_t layout_digest(const TableInfo& table) {
    return hash_text(formatted("{} {} {}", to_string(table.role), table.type().name,
                               table.type().tuning ? "tuning" : table.layout.signature()));
}

std::shared_ptr<const Glossary> Glossary::of(const Rules& rules) {
    const RulesData& data = *rules.data();
    auto glossary = std::make_shared<Glossary>();
    glossary->tables = data.tables;
    for (const Tunings& values : data.tunings) glossary->tunings.push_back(values.rows);
    for (const auto& [list, names] : data.name_lists) glossary->name_lists.emplace(list, names);
    for (const std::string& name : data.entity_names) glossary->entities.push_back({name, rules.entity(name).index});
    glossary->index_entities();
    return glossary;
}

std::vector<std::byte> Glossary::encode() const {
    std::vector<std::byte> bytes;
    ByteWriter out{bytes};
    out.varint(tables.size());
    for (std::size_t i = 0; i < tables.size(); ++i) {
        const Type& type = tables[i].type();
        out.u8(static_cast<std::uint8_t>(tables[i].role));
        out.u8(type.tuning ? 1 : 0);
        write_type(out, type);
        write_rows(out, tables[i].layout, {static_cast<const std::byte*>(type.defaults), type.size});
        write_rows(out, tables[i].layout, tunings[i]);
    }
    out.varint(name_lists.size());
    for (const auto& [list, names] : name_lists) {
        out.text(list);
        out.varint(names.size());
        for (const std::string& name : names) out.text(name);
    }
    out.varint(entities.size());
    for (const SceneEntity& entity : entities) {
        out.text(entity.name);
        out.u32(entity.index);
    }
    return bytes;
}

std::shared_ptr<const Glossary> Glossary::decode(std::span<const std::byte> bytes) {
    ByteReader in{bytes};
    const auto pool = std::make_shared<TypePool>();
    auto glossary = std::make_shared<Glossary>();
    glossary->types = pool;
    std::size_t names_left = 4 * std::size_t{limits::entities};
    const auto read_names = [&] {
        std::vector<std::string>& names = glossary->name_lists[in.text()];
        return in.each(names_left, [&] {
            names.push_back(in.text());
            return names_left-- > 0;
        });
    };
    const auto read_entity = [&] {
        glossary->entities.push_back({in.text(), in.u32()});
        return true;
    };
    const bool is_whole = in.each(most_lists, [&] { return read_table(in, *pool, *glossary); }) &&
                          in.each(most_lists, read_names) && in.each(limits::entities, read_entity);
    if (!is_whole || !in.at_end()) return nullptr;
    mark_shadowed(glossary->tables);
    glossary->index_entities();
    return glossary;
}

void Glossary::index_entities() {
    by_index_.resize(entities.size());
    std::iota(by_index_.begin(), by_index_.end(), 0U);
    std::sort(by_index_.begin(), by_index_.end(), [&](std::uint32_t a, std::uint32_t b) {
        return std::pair{entities[a].index, a} < std::pair{entities[b].index, b};
    });
}

TableId Glossary::table(Role role, std::string_view name) const {
    const auto found = std::find_if(tables.begin(), tables.end(), [&](const TableInfo& table) {
        return table.role == role && table.type().name == name;
    });
    return found == tables.end() ? TableId{} : TableId{static_cast<std::uint32_t>(found - tables.begin())};
}

std::string Glossary::name(std::string_view list, std::int64_t index) const {
    const auto found = name_lists.find(list);
    if (found == name_lists.end() || index < 0 || index >= std::ssize(found->second)) return {};
    return found->second[static_cast<std::size_t>(index)];
}

std::string Glossary::scene_name(Entity entity) const {
    const auto found = std::partition_point(by_index_.begin(), by_index_.end(),
                                            [&](std::uint32_t place) { return entities[place].index < entity.index; });
    const bool is_placed = entity.generation == 1 && found != by_index_.end() && entities[*found].index == entity.index;
    return is_placed ? entities[*found].name : "";
}

bool Glossary::is_true_to(const Glossary& own) const {
    for (std::size_t i = 0; i < own.tables.size(); ++i) {
        const TableId id = table(own.tables[i].role, own.tables[i].type().name);
        if (id && (tunings[id.index] != own.tunings[i] || !means_the_same(tables[id.index], own.tables[i])))
            return false;
    }
    // The lists of table names may differ, since this version may have added tables.
    const auto is_same_list = [](const auto& a, const auto& b) {
        return a == b || (a.first == TableId::names && b.first == a.first);
    };
    return entities == own.entities &&
           std::equal(name_lists.begin(), name_lists.end(), own.name_lists.begin(), own.name_lists.end(), is_same_list);
}

std::optional<std::string> Glossary::conflict(std::span<const TableInfo> declared) const {
    for (const TableInfo& own : declared) {
        const TableId id = table(own.role, own.type().name);
        if (!id || (tables[id.index].layout.signature() == own.layout.signature() &&
                    tables[id.index].type().tuning == own.type().tuning))
            continue;
        return formatted("{} {} has other fields than this game's", to_string(own.role), in_quotes(own.name()));
    }
    return std::nullopt;
}

}  // namespace fixstep::detail
