#include "desync/report.hpp"

#include <sstream>

#include <fixstep/sim/internal/saved_state.hpp>
#include <fixstep/sim/internal/state_view.hpp>
#include "file/writer.hpp"

namespace fixstep::detail {
namespace {

/// A report covers one or two spans of this many ticks.
constexpr std::size_t ticks_in_a_span = 120;
constexpr std::size_t most_systems = 1U << 16;

std::vector<std::byte> copy_of(std::span<const std::byte> bytes) { return {bytes.begin(), bytes.end()}; }

}  // namespace

std::vector<std::byte> PeerStateDump::encode() const {
    std::vector<std::byte> bytes;
    ByteWriter out{bytes};
    out.text(who);
    out.u64(hash);
    out.block(state);
    out.varint(digests.size());
    for (const std::uint64_t digest : digests) out.u64(digest);
    out.block(history);
    return bytes;
}

std::optional<PeerStateDump> PeerStateDump::decode(std::span<const std::byte> bytes) {
    ByteReader in{bytes};
    PeerStateDump dump{in.text(), in.u64(), copy_of(in.block())};
    for (std::size_t left = in.count(8); left > 0; --left) dump.digests.push_back(in.u64());
    dump.history = copy_of(in.block());
    return in.ok() && in.at_end() ? std::optional{std::move(dump)} : std::nullopt;
}

std::vector<std::byte> DesyncEvidence::encode() const {
    std::vector<std::byte> bytes;
    ByteWriter out{bytes};
    out.varint(systems.size());
    for (const std::string& system : systems) out.text(system);
    out.block(a.encode());
    out.block(b.encode());
    return bytes;
}

std::optional<DesyncEvidence> DesyncEvidence::decode(std::span<const std::byte> bytes) {
    ByteReader in{bytes};
    const std::size_t count = in.count(1);
    if (count > most_systems) return std::nullopt;
    std::vector<std::string> systems(count);
    for (std::string& system : systems) system = in.text();
    std::optional<PeerStateDump> a = PeerStateDump::decode(in.block()), b = PeerStateDump::decode(in.block());
    if (!a || !b || !in.at_end()) return std::nullopt;
    return DesyncEvidence{std::move(systems), std::move(*a), std::move(*b)};
}

Desync DesyncEvidence::describe(std::int64_t tick, const std::shared_ptr<const Glossary>& glossary) const {
    const Result<StateView> of_a = StateView::parse(glossary, a.state), of_b = StateView::parse(glossary, b.state);
    return {tick, a.who, b.who, of_a && of_b ? compare(*of_a, *of_b) : std::vector<Difference>{}};
}

void Past::note(const Timeline& timeline) {
    const Frame& frame = timeline.leading_to(timeline.agreed());
    if (!spans_.empty()) spans_.back().frames.push_back({frame.inputs, {}, frame.hash});
    if (!spans_.empty() && spans_.back().frames.size() < ticks_in_a_span) return;
    if (spans_.size() == 2) spans_.pop_front();
    spans_.push_back({timeline.agreed(), frame});
}

std::vector<std::byte> Past::report(const Timeline& timeline, const DesyncEvidence& evidence) const {
    Preface preface = Preface::of(timeline.rules());
    preface.desync = evidence.encode();
    const Span& oldest = spans_.front();
    std::ostringstream out;
    ReplayWriter writer{out,         std::move(preface), {},
                        oldest.tick, oldest.first.hash,  SavedState::bytes(oldest.first.state)};
    for (const Span& span : spans_) {
        for (const Frame& frame : span.frames) writer.add_tick(frame.inputs, frame.hash);
    }
    writer.add_keyframe(SavedState::bytes(timeline.leading_to(timeline.agreed()).state));
    writer.add_tick(timeline.frame(timeline.agreed()).inputs, evidence.a.hash);
    writer.add_keyframe(evidence.a.state);
    writer.finish();
    const std::string file = out.str();
    return copy_of(std::as_bytes(std::span{file}));
}

}  // namespace fixstep::detail
