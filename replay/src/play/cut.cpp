#include "file/writer.hpp"
#include "play/playback.hpp"

namespace fixstep {

// The ticks are copied and not simulated, so that a desync within the range is still there to be studied.
Result<> cut(const RulesBuilder& builder, const Replay& replay, const TickRange& range, std::ostream& out,
             const RecordOptions& options) {
    const Result<TickRange> whole = replay.resolve(range);
    if (!whole) return whole.error();
    const Result<detail::RecordedState> first = detail::state_at(builder, replay, *whole->from);
    if (!first) return first.error();
    if (const auto view = detail::view_of(replay, *first); !view) return view.error();
    const detail::ReplayFile& file = detail::ReplayFile::of(replay);
    detail::TickReader reader{file};
    if (Result<> found = reader.seek(*whole->from); !found) return found;

    detail::Preface preface = file.preface;
    preface.desync.clear();
    detail::ReplayWriter writer{out, std::move(preface), options, *whole->from, first->hash, first->snapshot};
    while (writer.status() && reader.tick() < *whole->to) {
        if (Result<> read = reader.advance(); !read) return read;
        const detail::Keyframe* keyframe = reader.keyframe();
        if (keyframe != nullptr && keyframe->is_break) {
            writer.add_break(reader.inputs(), reader.hash(), keyframe->snapshot);
            continue;
        }
        writer.add_tick(reader.inputs(), reader.hash());
        if (keyframe != nullptr) writer.add_keyframe(keyframe->snapshot);
    }
    if (const auto last = detail::state_at(builder, replay, *whole->to)) writer.add_keyframe(last->snapshot);
    writer.finish();
    return writer.status();
}

}  // namespace fixstep
