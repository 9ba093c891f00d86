#include <fixstep/replay/recorder.hpp>

#include <algorithm>

#include "file/chunks.hpp"
#include "file/head.hpp"

namespace fixstep {
namespace {

using detail::ByteWriter;
using detail::ChunkKind;

/// A block of ticks that has grown to this is written before its second is up.
constexpr std::size_t full_block_bytes = 1U << 20;

}  // namespace

struct Recorder::State {
    State(World recorded, std::ostream& out) : world(std::move(recorded)), chunks(out), held(world.rules()) {}

    void write_start(const Metadata& metadata) {
        chunks.write(ChunkKind::head, detail::Head::of(world.rules(), metadata).encode());
        chunks.write(ChunkKind::scene, world.rules().baked_scene());
        Snapshot snapshot;
        world.save(snapshot);
        std::vector<std::byte> payload;
        ByteWriter out{payload};
        out.u64(world.hash());
        out.raw(snapshot.bytes());
        chunks.write(ChunkKind::state, payload);
    }

    void add_row(TableId table, std::uint32_t player, const std::byte* row) {
        const Layout& layout = world.rules().table(table).layout;
        ByteWriter out{block};
        out.varint(std::uint64_t{table.index} + 1);
        out.varint(player);
        out.raw({row, layout.type().size});
        layout.swap_if_big_endian(block.data() + block.size() - layout.type().size, 1);
    }

    void add_changes(TableId table, const Inputs& inputs) {
        const std::uint32_t size = world.rules().table(table).type().size;
        for (std::uint32_t player = 0; player < world.rules().settings().players; ++player) {
            const std::byte* row = inputs.get(table, player);
            if (std::equal(row, row + size, held.get(table, player))) continue;
            held.set(table, player, row);
            add_row(table, player, row);
        }
    }

    void add_tick(const Inputs& inputs) {
        ByteWriter out{block};
        if (block.empty()) out.u64(ticks);
        for (TableId id{0}; id.index < world.rules().tables().size(); ++id.index) {
            if (world.rules().table(id).role == Role::input) add_changes(id, inputs);
        }
        for (const Inputs::Command& command : inputs.commands())
            add_row(command.table, command.player, command.row.data());
        out.varint(0);
        out.u64(world.hash());
        ++ticks;
    }

    void write_block() {
        if (!block.empty()) chunks.write(ChunkKind::ticks, block);
        block.clear();
    }

    World world;
    detail::ChunkWriter chunks;
    Inputs held;                   ///< As a reader will have them by now.
    std::vector<std::byte> block;  ///< The ticks that have not been written yet.
    std::uint64_t ticks = 0;
    bool finished = false;
};

Recorder::Recorder(std::unique_ptr<State> state) : state_(std::move(state)) {}
Recorder::Recorder(Recorder&& other) noexcept = default;
Recorder& Recorder::operator=(Recorder&& other) noexcept = default;
Recorder::~Recorder() = default;

Result<Recorder> Recorder::start(World world, std::ostream& out, const Metadata& metadata) {
    auto state = std::make_unique<State>(std::move(world), out);
    state->write_start(metadata);
    if (!state->chunks.status()) return state->chunks.status().error();
    return Recorder{std::move(state)};
}

const World& Recorder::world() const { return state_->world; }

Result<> Recorder::step(const Inputs& inputs) {
    require(!state_->finished, "a recorder is not stepped after it has finished");
    state_->world.step(inputs);
    state_->add_tick(inputs);
    const bool second_is_up = state_->ticks % world().rules().settings().tick_rate == 0;
    if (second_is_up || state_->block.size() >= full_block_bytes) state_->write_block();
    return state_->chunks.status();
}

Result<> Recorder::finish() {
    require(!state_->finished, "a recorder finishes once");
    state_->finished = true;
    state_->write_block();
    std::vector<std::byte> payload;
    ByteWriter{payload}.u64(state_->ticks);
    state_->chunks.write(ChunkKind::end, payload);
    return state_->chunks.status();
}

}  // namespace fixstep
