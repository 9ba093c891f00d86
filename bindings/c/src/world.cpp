// Worlds as wholes, their inputs and their snapshots.
#include <sstream>

#include <fixstep/replay/outputs.hpp>

#include "fields.hpp"
#include "log/payload.hpp"

namespace fixstep::c {
namespace {

Inputs& inputs_of(fxs_inputs* handle, std::uint32_t player) {
    Inputs& inputs = *given(handle).inputs;
    expect(player < inputs.rules().settings().players, "the player is beyond the scene's slots");
    return inputs;
}

}  // namespace

const World& readable(const fxs_world* handle) {
    return given(handle).changeable != nullptr ? *handle->changeable : *handle->lent();
}

World& writable(fxs_world* handle) {
    expect(given(handle).changeable != nullptr, "a world that is lent changes only through its inputs", FXS_REFUSED);
    expect(!InReadingCallback::is_running(), "this callback can only read a world: change it from a system",
           FXS_REFUSED);
    return *handle->changeable;
}

const World& between_ticks(const fxs_world* handle) {
    const World& world = readable(handle);
    expect(!world.is_stepping(), "this cannot be done in the middle of a step", FXS_REFUSED);
    return world;
}

World copy_of(const fxs_world* handle) {
    Snapshot snapshot;
    between_ticks(handle).save(snapshot);
    World copy{readable(handle).rules(), {.jobs = handle->jobs.get()}};
    require(copy.restore(snapshot), "a snapshot is of its own rules");
    return copy;
}

const Inputs& inputs_for(const World& world, const fxs_inputs* handle) {
    const Inputs& inputs = *given(handle).inputs;
    expect(inputs.rules().is_compatible_with(world.rules()), "the inputs are of other rules");
    expect(!world.is_stepping(), "a system does not step its world", FXS_REFUSED);
    return inputs;
}

std::function<void(std::int64_t, Inputs&)> source_of(fxs_input_source source, void* user) {
    return [=](std::int64_t tick, Inputs& inputs) {
        fxs_inputs lent{&inputs};
        const InCallback calling;
        if (source != nullptr) source(tick, &lent, user);
    };
}

}  // namespace fixstep::c

using namespace fixstep;
using namespace fixstep::c;

fxs_status fxs_inputs_new(const fxs_rules* rules, fxs_inputs** inputs) {
    return create(inputs, [&] {
        auto owned = std::make_unique<Inputs>(given(rules).rules);
        return fxs_inputs{owned.get(), std::move(owned)};
    });
}

void fxs_inputs_free(fxs_inputs* inputs) {
    if (inputs != nullptr && inputs->owned) release(inputs);
}

fxs_status fxs_inputs_set(fxs_inputs* inputs, uint32_t player, fxs_field field, int64_t value) {
    return guard([&] {
        Inputs& own = inputs_of(inputs, player);
        const FieldOf part{own.rules(), field};
        const TableInfo& table = table_of(own.rules(), part.id.index, {Role::input});
        std::byte* row = clean_copy(table, own.get(part.id, player));
        part.leaf.write(row, part.leaf.clamped(part.raw(value)));
        own.set(part.id, player, row);
    });
}

fxs_status fxs_inputs_write(fxs_inputs* inputs, uint32_t player, fxs_table input, const void* row, size_t size) {
    return guard([&] {
        Inputs& own = inputs_of(inputs, player);
        own.set(TableId{input}, player, whole_row(table_of(own.rules(), input, {Role::input}), row, size));
    });
}

fxs_status fxs_inputs_add_command(fxs_inputs* inputs, uint32_t player, fxs_table command, const void* row,
                                  size_t size) {
    return guard([&] {
        Inputs& own = inputs_of(inputs, player);
        const TableInfo& table = table_of(own.rules(), command, {Role::command});
        expect_size(table, row, size);
        std::vector<std::byte> copy(size + 1);
        std::copy_n(static_cast<const std::byte*>(row), size, copy.data());
        table.layout.clamp(copy.data());
        complete_row(table.type(), copy.data());
        own.add_command(TableId{command}, player, copy.data());
    });
}

fxs_status fxs_inputs_add_command_json(fxs_inputs* inputs, uint32_t player, fxs_table command, const char* json) {
    return guard([&] {
        Inputs& own = inputs_of(inputs, player);
        const Layout& layout = table_of(own.rules(), command, {Role::command}).layout;
        own.add_command(TableId{command}, player,
                        value_of(detail::parse_payload(own.rules(), layout, text(json), UnknownNames::refused)).data());
    });
}

fxs_status fxs_inputs_clear_commands(fxs_inputs* inputs) {
    return guard([&] { given(inputs).inputs->clear_commands(); });
}

fxs_status fxs_world_new(const fxs_rules* rules, const uint64_t* seed, fxs_world** world) {
    return fxs_world_new_with_jobs(rules, seed, nullptr, world);
}

fxs_status fxs_world_new_with_jobs(const fxs_rules* rules, const uint64_t* seed, const fxs_jobs* jobs,
                                   fxs_world** world) {
    return create(world, [&] {
        const std::shared_ptr<Jobs> kept = jobs != nullptr ? jobs->jobs : nullptr;
        auto owned = std::make_unique<World>(
            given(rules).rules,
            WorldOptions{.seed = seed != nullptr ? std::optional{*seed} : std::nullopt, .jobs = kept.get()});
        return fxs_world{kept, owned.get(), std::move(owned)};
    });
}

void fxs_world_free(fxs_world* world) {
    if (world != nullptr && world->owned) release(world);
}

fxs_status fxs_world_rules(const fxs_world* world, fxs_rules** rules) {
    return create(rules, [&] { return readable(world).rules(); });
}

fxs_status fxs_world_step(fxs_world* world, const fxs_inputs* inputs) {
    return guard([&] { writable(world).step(inputs_for(readable(world), inputs)); });
}

fxs_status fxs_world_tick(const fxs_world* world, int64_t* tick) {
    return guard([&] { given(tick) = readable(world).tick(); });
}

fxs_status fxs_world_hash(const fxs_world* world, uint64_t* hash) {
    return guard([&] { given(hash) = readable(world).hash(); });
}

fxs_status fxs_world_dump(const fxs_world* world, fxs_bytes** json) {
    return create(json, [&] { return fxs_bytes{dump(readable(world))}; });
}

fxs_status fxs_world_events_json(const fxs_world* world, fxs_bytes** lines) {
    return create(lines, [&] {
        std::ostringstream out;
        write_events(out, readable(world));
        return fxs_bytes{out.str()};
    });
}

fxs_status fxs_snapshot_new(fxs_snapshot** snapshot) {
    return create(snapshot, [] { return fxs_snapshot{}; });
}

fxs_status fxs_snapshot_from_bytes(const fxs_rules* rules, const void* bytes, size_t size, fxs_snapshot** snapshot) {
    return create(snapshot, [&] {
        return fxs_snapshot{value_of(Snapshot::from_bytes(given(rules).rules, bytes_at(bytes, size)))};
    });
}

fxs_status fxs_snapshot_bytes(const fxs_snapshot* snapshot, const void** bytes, size_t* size) {
    return guard([&] {
        given(size) = given(snapshot).snapshot.bytes().size();
        given(bytes) = snapshot->snapshot.bytes().data();
    });
}

void fxs_snapshot_free(fxs_snapshot* snapshot) { release(snapshot); }

fxs_status fxs_world_save(const fxs_world* world, fxs_snapshot* snapshot) {
    return guard([&] { between_ticks(world).save(given(snapshot).snapshot); });
}

fxs_status fxs_world_restore(fxs_world* world, const fxs_snapshot* snapshot) {
    return guard([&] {
        between_ticks(world);
        expect(writable(world).restore(given(snapshot).snapshot), "the snapshot is empty, or of other rules");
    });
}
