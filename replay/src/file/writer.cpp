#include "file/writer.hpp"
#include <fixstep/core/format.hpp>

namespace fixstep::detail {
namespace {

constexpr std::int64_t seconds_between_keyframes = 20;
/// Buffered ticks are normally written once a second, but sooner if their inputs reach this size.
constexpr std::size_t full_block_bytes = 1U << 20;

}  // namespace

ReplayWriter::ReplayWriter(std::ostream& out, Preface preface, const RecordOptions& options, std::int64_t tick,
                           std::uint64_t hash, std::span<const std::byte> snapshot)
    : glossary_(preface.glossary),
      schema_(glossary_->tables),
      tick_rate_(preface.head.tick_rate),
      interval_(options.keyframe_interval != 0 ? options.keyframe_interval : seconds_between_keyframes * tick_rate_),
      chunks_(out, options.compress),
      tick_(tick),
      hash_(hash),
      coders_(preface.head.players, InputCoder{schema_}) {
    for (const auto& [key, value] : options.metadata) preface.head.metadata[key] = value;
    const std::vector<std::byte> head = preface.head.encode(), glossary = glossary_->encode();
    if (!Head::decode(head) || !Glossary::decode(glossary) || !schema_.is_within_limits() || tick < 0 ||
        tick > last_possible_tick) {
        chunks_.fail(": the game's types, the metadata or the tick are beyond the limits of the format");
    }
    chunks_.write(ChunkKind::head, head);
    chunks_.write(ChunkKind::glossary, glossary);
    chunks_.write(ChunkKind::scene, preface.scene);
    if (!preface.desync.empty()) chunks_.write(ChunkKind::desync, preface.desync);
    write_state(ChunkKind::state, snapshot);
}

void ReplayWriter::code_inputs(std::span<const PlayerInput> inputs) {
    for (std::size_t player = 0; player < coders_.size(); ++player) {
        if (command_bytes(inputs[player].commands) > most_command_bytes) {
            chunks_.fail(formatted(": a player's commands in one tick are larger than the limit of {} MiB",
                                   most_command_bytes >> 20));
        }
        coders_[player].write(bits_, inputs[player]);
    }
    ++tick_;
}

void ReplayWriter::add_tick(std::span<const PlayerInput> inputs, std::uint64_t hash) {
    code_inputs(inputs);
    hashes_.push_back(hash_ = hash);
    if (hashes_.size() == tick_rate_ || bits_.bytes().size() >= full_block_bytes) write_ticks();
}

void ReplayWriter::add_break(std::span<const PlayerInput> inputs, std::uint64_t hash,
                             std::span<const std::byte> snapshot) {
    write_ticks();
    code_inputs(inputs);
    hash_ = hash;
    write_state(ChunkKind::jump, snapshot);
}

void ReplayWriter::add_keyframe(std::span<const std::byte> snapshot) {
    if (index_.last_tick == tick_) return;
    write_ticks();
    write_state(ChunkKind::state, snapshot);
}

void ReplayWriter::write_ticks() {
    if (hashes_.empty()) return;
    content_.clear();
    ByteWriter out{content_};
    out.u64(static_cast<std::uint64_t>(tick_) - hashes_.size());
    out.varint(hashes_.size());
    for (const std::uint64_t hash : hashes_) out.u64(hash);
    out.raw(bits_.bytes());
    chunks_.write(ChunkKind::ticks, content_);
    hashes_.clear();
    bits_.clear();
}

void ReplayWriter::write_state(ChunkKind kind, std::span<const std::byte> snapshot) {
    content_.clear();
    ByteWriter out{content_};
    out.u64(static_cast<std::uint64_t>(tick_));
    out.u64(hash_);
    if (kind == ChunkKind::jump) out.block(bits_.bytes());
    out.raw(snapshot);
    index_.add(tick_, chunks_.place(), kind == ChunkKind::jump);
    chunks_.write(kind, content_);
    bits_.clear();
    for (InputCoder& coder : coders_) coder = InputCoder{schema_};
}

void ReplayWriter::finish() {
    write_ticks();
    index_.last_tick = tick_;
    content_.clear();
    ByteWriter out{content_};
    out.u64(chunks_.place().offset);
    out.u64(chunks_.place().chain);
    chunks_.write(ChunkKind::index, index_.encode());
    chunks_.write(ChunkKind::end, content_);
}

}  // namespace fixstep::detail
