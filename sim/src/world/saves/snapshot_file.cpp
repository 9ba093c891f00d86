// A snapshot as bytes that describe themselves. docs/formats.md has the layout.
#include <algorithm>

#include <fixstep/core/format.hpp>

#include <fixstep/sim/internal/saved_state.hpp>
#include <fixstep/sim/internal/upgrade.hpp>
#include "world/saves/scene_outline.hpp"

namespace fixstep {
namespace detail {
namespace {

constexpr std::uint32_t snapshot_format = 2;

Error damaged_snapshot() { return Error::of("the snapshot is damaged"); }

/// The caller holds RulesData::describing.
const SceneOutline& outline_of(const RulesData& data) {
    if (!data.outline) data.outline = std::make_shared<const SceneOutline>(SceneOutline::of(data));
    return *data.outline;
}

/// Writes a table's type, and for tuning the values that its rows index.
void describe_table(ByteWriter& out, const RulesData& data, TableId id, const StoredRows& rows) {
    const TableInfo& info = data.tables[id.index];
    out.u8(static_cast<std::uint8_t>(info.role));
    out.u8(info.type().tuning ? 1 : 0);
    write_type(out, info.type());
    if (!info.type().tuning) return;
    std::set<std::uint32_t> used;
    for (const StoredRows::Row& row : rows.places) used.insert(rows.tuning_index(row));
    used.erase(Table::own);
    out.varint(used.size());
    const std::size_t size = info.type().size;
    for (const std::uint32_t index : used) {
        out.u32(index);
        write_rows(out, info.layout, std::span{data.tunings[id.index].rows}.subspan(index * size, size));
    }
}

void write_snapshot(const RulesData& data, std::span<const std::byte> state, std::vector<std::byte>& bytes) {
    const SceneOutline& outline = outline_of(data);
    ByteWriter out{bytes};
    out.u32(SavedState::magic);
    out.u32(snapshot_format);
    out.u32(rules_version);
    out.u64(outline.fingerprint);
    out.block(state);

    const auto is_of_scenes = [](const TableInfo& t) { return t.role == Role::component || t.role == Role::singleton; };
    out.varint(static_cast<std::uint64_t>(std::count_if(data.tables.begin(), data.tables.end(), is_of_scenes)));
    for (std::size_t i = 0; i < data.tables.size(); ++i) {
        if (is_of_scenes(data.tables[i])) out.u64(data.table_digests[i]);
    }
    out.raw(outline.bytes);

    const std::vector<StoredRows> rows = *read_stored_rows(data.tables, state, data.layout_digests);
    const auto has_rows = [](const StoredRows& table) { return !table.places.empty(); };
    out.varint(static_cast<std::uint64_t>(std::count_if(rows.begin(), rows.end(), has_rows)));
    for (TableId id{0}; id.index < rows.size(); ++id.index) {
        if (has_rows(rows[id.index])) describe_table(out, data, id, rows[id.index]);
    }
    append_checksum(bytes);
}

bool read_description(ByteReader& in, TypePool& pool, std::vector<TableInfo>& tables, OldState& old) {
    const Role role{in.u8()};
    const bool is_tuning = in.u8() != 0;
    Type* type = pool.read(in);
    if (!is_state(role) || type == nullptr || type->kind != Kind::record) return false;
    type->tuning = is_tuning;
    const Layout& layout = tables.emplace_back(TableInfo{role, Layout{*type}}).layout;
    auto& values = old.tables.emplace_back().values;
    return !is_tuning || in.each(SIZE_MAX, [&] {
        std::vector<std::byte>& value = values[in.u32()];
        const std::span<const std::byte> bytes = in.block();
        if (bytes.size() != type->size) return false;
        value.assign(bytes.begin(), bytes.end());
        layout.swap_if_big_endian(value.data(), 1);
        return true;
    });
}

/// Converts a snapshot of other types by matching names. `in` is just past the state.
Result<Snapshot> read_by_name(const Rules& rules, ByteReader& in, OldState old, std::span<const std::byte> state) {
    for (std::size_t left = in.count(sizeof(std::uint64_t)); left > 0; --left) old.declared.insert(in.u64());
    TypePool pool;
    if (const Result<> same = expect_same_scene(in, pool, *rules.data(), old.declared); !same) return same.error();
    std::vector<TableInfo> tables;
    if (!in.each(SIZE_MAX, [&] { return read_description(in, pool, tables, old); }) || !in.at_end())
        return damaged_snapshot();
    Result<std::vector<StoredRows>> rows = read_stored_rows(tables, state);
    if (!rows) return Error::of("the snapshot is damaged: " + rows.error().text());
    for (std::size_t i = 0; i < tables.size(); ++i) {
        old.tables[i].info = &tables[i];
        old.tables[i].rows = std::move((*rows)[i]);
    }
    return upgrade(rules, old);
}

std::uint64_t fingerprint_of(const RulesData& data) {
    const std::lock_guard lock{data.describing};
    return outline_of(data).fingerprint;
}

}  // namespace
}  // namespace detail

std::span<const std::byte> Snapshot::bytes() const {
    if (!rules_) return {};
    const std::lock_guard lock{rules_->describing};
    if (file_.bytes.empty()) detail::write_snapshot(*rules_, state_, file_.bytes);
    return file_.bytes;
}

Result<Snapshot> Snapshot::from_bytes(const Rules& rules, std::span<const std::byte> bytes) {
    using namespace detail;
    ByteReader start{bytes};
    if (start.u32() != SavedState::magic) return Error::of("this is not a snapshot");
    const std::uint32_t format = start.u32();
    if (!start.ok()) return damaged_snapshot();
    if (format == SavedState::format) return upgrade_first_snapshot(rules, bytes);
    if (format != snapshot_format)
        return Error::of(formatted("the snapshot is in format {}, which this version cannot read", format));

    const auto checked = without_checksum(bytes);
    if (!checked) return Error::of("the snapshot is damaged or cut short: its checksum does not hold");
    ByteReader in{*checked};
    in.raw(sizeof SavedState::magic + sizeof format);
    const std::uint32_t stored_rules = in.u32();
    const std::uint64_t fingerprint = in.u64();
    const std::span<const std::byte> state = in.block();
    if (!in.ok()) return damaged_snapshot();
    if (fingerprint == fingerprint_of(*rules.data())) return SavedState::from_bytes(rules, state);
    return read_by_name(rules, in, {stored_rules}, state);
}

}  // namespace fixstep
