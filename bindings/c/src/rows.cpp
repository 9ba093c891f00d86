// Reading and writing a world's rows by table.
#include <algorithm>

#include <fixstep/core/format.hpp>

#include "fields.hpp"

namespace fixstep::c {
namespace {

constexpr auto changeable_roles = {Role::component, Role::singleton, Role::player, Role::list, Role::queue};

const Inputs::Command* find_command(const World& world, TableId table, std::uint64_t place) {
    for (const Inputs::Command& command : world.all_commands()) {
        if (command.table == table && place-- == 0) return &command;
    }
    return nullptr;
}

/// Null if there is none. A row without bytes is some other pointer.
const std::byte* find_row(const World& world, TableId id, std::uint64_t owner) {
    const TableInfo& info = world.rules().table(id);
    if (info.role == Role::component) return world.find(id, from_c(owner));
    const auto index = static_cast<std::uint32_t>(std::min<std::uint64_t>(owner, no_index));
    if (info.role == Role::input) return index < world.rules().settings().players ? world.input(id, index) : nullptr;
    const auto* defaults = static_cast<const std::byte*>(info.type().defaults);
    if (info.role == Role::command) {
        const Inputs::Command* command = find_command(world, id, owner);
        return command == nullptr ? nullptr : command->row.empty() ? defaults : command->row.data();
    }
    const detail::Table& table = world.tables()[id.index];
    return !table.has(index) ? nullptr : info.type().size == 0 ? defaults : table.row(index);
}

fxs_status put_row(World& world, TableId id, std::uint64_t owner, const std::byte* row) {
    const TableInfo& info = world.rules().table(id);
    constexpr auto worlds_own = std::to_array<std::string_view>({"clock", "identity", "vacancy"});
    const bool is_worlds_own = std::find(worlds_own.begin(), worlds_own.end(), info.name()) != worlds_own.end() &&
                               info.role == (info.name() == "clock" ? Role::singleton : Role::component);
    expect(!is_worlds_own, "the world keeps this table itself", FXS_REFUSED);
    if (info.role == Role::component) {
        if (!world.exists(from_c(owner))) return FXS_ABSENT;
        if (world.set(id, from_c(owner), row)) return FXS_OK;
        throw Failure{FXS_REFUSED, formatted("{} cannot be set: {}", in_quotes(info.name()), world.refusal())};
    }
    const std::byte* place = find_row(world, id, owner);
    if (place != nullptr) std::copy_n(row, info.type().size, const_cast<std::byte*>(place));
    return unless_absent(place != nullptr);
}

}  // namespace
}  // namespace fixstep::c

using namespace fixstep;
using namespace fixstep::c;

fxs_status fxs_world_get(const fxs_world* world, fxs_field field, uint64_t owner, int64_t* value) {
    return guard([&] {
        const World& own = readable(world);
        const FieldOf part{own.rules(), field};
        const std::byte* row = find_row(own, part.id, owner);
        if (row != nullptr) given(value) = part.get(row);
        return unless_absent(row != nullptr);
    });
}

fxs_status fxs_world_read(const fxs_world* world, fxs_table table, uint64_t owner, void* row, size_t size) {
    return guard([&] {
        const World& own = readable(world);
        expect_size(table_of(own.rules(), table), row, size);
        const std::byte* found = find_row(own, TableId{table}, owner);
        if (found != nullptr) std::copy_n(found, size, static_cast<std::byte*>(row));
        return unless_absent(found != nullptr);
    });
}

fxs_status fxs_world_set(fxs_world* world, fxs_field field, uint64_t owner, int64_t value) {
    return guard([&]() -> fxs_status {
        World& own = writable(world);
        const FieldOf part{own.rules(), field};
        const TableInfo& info = table_of(own.rules(), part.id.index, changeable_roles);
        // Each change would be scaled back to a unit quaternion before the next came.
        expect(info.name() != type_of<Transform>.name || !part.leaf.path.starts_with("rotation."),
               "a rotation is set as a whole: move the entity, or write its transform", FXS_REFUSED);
        const std::byte* found = find_row(own, part.id, owner);
        if (found == nullptr) return FXS_ABSENT;
        std::byte* row = clean_copy(info, found);
        part.set(row, value);
        return put_row(own, part.id, owner, row);
    });
}

fxs_status fxs_world_write(fxs_world* world, fxs_table table, uint64_t owner, const void* row, size_t size) {
    return guard([&] {
        World& own = writable(world);
        const TableInfo& info = table_of(own.rules(), table, changeable_roles);
        return put_row(own, TableId{table}, owner, whole_row(info, row, size));
    });
}

fxs_status fxs_world_push(fxs_world* world, fxs_table table, const void* row, size_t size) {
    return guard([&]() -> fxs_status {
        World& own = writable(world);
        const TableInfo& info = table_of(own.rules(), table, {Role::list, Role::queue, Role::event});
        return own.push(TableId{table}, whole_row(info, row, size)) ? FXS_OK : FXS_FULL;
    });
}

fxs_status fxs_world_truncate(fxs_world* world, fxs_table list, size_t rows) {
    return guard([&] {
        table_of(writable(world).rules(), list, {Role::list});
        writable(world).truncate(TableId{list}, rows);
    });
}

fxs_status fxs_world_count(const fxs_world* world, fxs_table table, size_t* rows) {
    return guard([&] {
        const World& own = readable(world);
        const Role role = table_of(own.rules(), table).role;
        given(rows) = role == Role::input ? own.rules().settings().players : own.tables()[table].size();
        for (const Inputs::Command& command : own.all_commands()) *rows += command.table.index == table ? 1 : 0;
    });
}

fxs_status fxs_world_previous_input(const fxs_world* world, fxs_field field, uint32_t player, int64_t* value) {
    return guard([&] {
        const World& own = readable(world);
        const FieldOf part{own.rules(), field};
        table_of(own.rules(), part.id.index, {Role::input});
        given(value) = part.get(own.previous_input(part.id, player));
        return unless_absent(player < own.rules().settings().players);
    });
}

fxs_status fxs_world_read_previous_input(const fxs_world* world, fxs_table input, uint32_t player, void* row,
                                         size_t size) {
    return guard([&] {
        const World& own = readable(world);
        expect_size(table_of(own.rules(), input, {Role::input}), row, size);
        std::copy_n(own.previous_input(TableId{input}, player), size, static_cast<std::byte*>(row));
        return unless_absent(player < own.rules().settings().players);
    });
}

fxs_status fxs_world_command_player(const fxs_world* world, fxs_table command, uint64_t place, uint32_t* player) {
    return guard([&] {
        table_of(readable(world).rules(), command, {Role::command});
        const Inputs::Command* found = find_command(readable(world), TableId{command}, place);
        if (found != nullptr) given(player) = found->player;
        return unless_absent(found != nullptr);
    });
}

fxs_status fxs_world_events(const fxs_world* world, fxs_event_place* events, size_t capacity, size_t* count) {
    return guard([&] {
        const World& own = readable(world);
        const std::span<fxs_event_place> places = items(events, capacity);
        given(count) = own.all_events().size();
        thread_local std::vector<std::uint32_t> seen;
        seen.assign(own.rules().tables().size(), 0);
        for (std::size_t i = 0; i < std::min(capacity, *count); ++i) {
            const std::uint32_t table = own.all_events()[i].table.index;
            places[i] = {table, seen[table]++};
        }
    });
}
