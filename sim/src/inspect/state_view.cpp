#include "inspect/state_view.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "world/rules_data.hpp"

namespace fixstep::detail {
namespace {

std::uint64_t tuning_offset(const std::byte* row, const Type& type) {
    std::uint32_t index = 0;
    std::memcpy(&index, row, sizeof index);
    return std::uint64_t{index} * type.size;
}

}  // namespace

StateView::StateView(std::shared_ptr<const Glossary> glossary)
    : glossary_(std::move(glossary)),
      tables_(glossary_->tables.size()),
      identities_(glossary_->table(Role::component, type_of<Identity>.name)),
      vacancies_(glossary_->table(Role::component, type_of<Vacancy>.name)) {}

StateView::StateView(std::shared_ptr<const Glossary> glossary, const World& world, bool with_transients)
    : StateView(std::move(glossary)) {
    for (TableId id{0}; id.index < tables_.size(); ++id.index) {
        const TableInfo& info = glossary_->tables[id.index];
        if (!with_transients && !is_state(info.role)) continue;
        const Table& table = Access::table(world, id);
        Rows& copy = tables_[id.index];
        for (std::uint32_t index = table.next(0); index != Table::none; index = table.next(index + 1)) {
            copy.places.push_back({index, table.is_enabled(index), copy.bytes.size()});
            copy.bytes.insert(copy.bytes.end(), table.row(index), table.row(index) + stored_layout(info).type().size);
        }
    }
}

Result<StateView> StateView::parse(std::shared_ptr<const Glossary> glossary, std::span<const std::byte> snapshot) {
    constexpr std::size_t start_size = 16;
    StateView view{std::move(glossary)};
    ByteReader in{snapshot};
    in.raw(start_size);
    std::uint64_t wanted = in.u64();
    for (std::size_t i = 0; i < view.tables_.size() && wanted != 0; ++i) {
        const TableInfo& info = view.glossary_->tables[i];
        if (!is_state(info.role) || layout_digest(info) != wanted) continue;
        if (!view.parse_table(in, i)) return Error::of("its table " + in_quotes(info.name()) + " makes no sense");
        wanted = in.u64();
    }
    if (wanted != 0 || !in.ok() || !in.at_end()) return Error::of("it is not made of the file's own types");
    return view;
}

bool StateView::parse_table(ByteReader& in, std::size_t table) {
    const TableInfo& info = glossary_->tables[table];
    const Layout& layout = stored_layout(info);
    Rows& rows = tables_[table];
    const std::size_t words = in.u32();
    if (words > Table::none / 64) return false;
    ByteReader present{in.raw(8 * words)}, enabled{in.raw(8 * words)};
    for (std::uint32_t word = 0; word < words; ++word) {
        const std::uint64_t enabled_bits = enabled.u64();
        for (std::uint64_t bits = present.u64(); bits != 0; bits &= bits - 1) {
            const auto bit = static_cast<std::uint32_t>(std::countr_zero(bits));
            rows.places.push_back({64 * word + bit, ((enabled_bits >> bit) & 1) != 0, rows.bytes.size()});
            ByteWriter{rows.bytes}.raw(in.raw(layout.type().size));
        }
        if (!in.ok() || (layout.type().size == 0 && rows.places.size() > limits::capacity)) return false;
    }
    layout.swap_if_big_endian(rows.bytes.data(), rows.places.size());
    return !info.type().tuning || std::all_of(rows.places.begin(), rows.places.end(), [&](const Row& row) {
        return tuning_offset(&rows.bytes[row.offset], info.type()) + info.type().size <=
               glossary_->tunings[table].size();
    });
}

std::span<const StateView::Row> StateView::rows(TableId table) const {
    return table ? tables_[table.index].places : std::span<const Row>{};
}

const StateView::Row* StateView::find(TableId table, std::uint32_t index) const {
    const std::span<const Row> all = rows(table);
    const auto found = std::partition_point(all.begin(), all.end(), [&](const Row& row) { return row.index < index; });
    return found != all.end() && found->index == index ? &*found : nullptr;
}

const std::byte* StateView::value(TableId table, const Row& row) const {
    const Type& type = glossary_->tables[table.index].type();
    const std::byte* stored = tables_[table.index].bytes.data() + row.offset;
    return type.tuning ? glossary_->tunings[table.index].data() + tuning_offset(stored, type) : stored;
}

std::optional<std::int64_t> StateView::read(TableId table, std::uint32_t index, std::string_view path) const {
    const Row* row = find(table, index);
    const Leaf* leaf = row == nullptr ? nullptr : glossary_->tables[table.index].layout.find(path);
    return leaf == nullptr ? std::nullopt : std::optional{leaf->read(value(table, *row))};
}

std::optional<std::int64_t> StateView::identity(std::uint32_t index, const std::string& field) const {
    const std::optional<std::int64_t> own = read(identities_, index, field);
    return own ? own : read(vacancies_, index, "last." + field);
}

Entity StateView::occupant(std::uint32_t index) const {
    return {index, static_cast<std::uint32_t>(identity(index, "generation").value_or(0))};
}

std::string StateView::name(Entity entity) const {
    if (is_static(entity)) return glossary_->scene_name(entity);
    if (!entity || occupant(entity.index) != entity) return {};
    const std::int64_t number = identity(entity.index, "number").value_or(-1);
    const std::int64_t prefab = identity(entity.index, "prefab").value_or(no_index);
    if (prefab != no_index) return glossary_->name(PrefabId::names, prefab) + "#" + std::to_string(number);
    const bool is_known = number >= 0 && number < std::ssize(glossary_->entities);
    return is_known ? glossary_->entities[static_cast<std::size_t>(number)].name : "";
}

std::string StateView::format(const Leaf& leaf, const std::byte* row) const {
    const std::int64_t raw = leaf.read(row);
    if (leaf.type->kind == Kind::entity) return name(entity_of_raw(raw));
    return leaf.type->kind == Kind::name ? glossary_->name(leaf.type->name, raw) : leaf.format(raw);
}

}  // namespace fixstep::detail
