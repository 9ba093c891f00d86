// The logs of hashes and of events.
#include <ostream>

#include <fixstep/core/hash.hpp>
#include <fixstep/replay/outputs.hpp>

#include "file/tick_reader.hpp"
#include "text/row_json.hpp"

namespace fixstep {
namespace {

void write_hash_line(std::ostream& out, std::int64_t tick, std::uint64_t hash) {
    out << std::to_string(tick) << ' ' << format_hash(hash) << '\n';
}

}  // namespace

void write_hash(std::ostream& out, const World& world) { write_hash_line(out, world.tick(), world.hash()); }

Result<> write_hashes(std::ostream& out, const Replay& replay, const TickRange& range) {
    const Result<TickRange> whole = replay.resolve(range);
    if (!whole) return whole.error();
    detail::TickReader reader{detail::ReplayFile::of(replay)};
    Result<> read = reader.seek(*whole->from);
    for (; read && out; read = reader.advance()) {
        write_hash_line(out, reader.tick(), reader.hash());
        if (reader.tick() == *whole->to) break;
    }
    return read;
}

void write_events(std::ostream& out, const World& world) {
    for (const World::Event& event : world.all_events()) out << detail::event_json(world, event) << '\n';
}

}  // namespace fixstep
