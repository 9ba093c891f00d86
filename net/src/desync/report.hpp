#pragma once

#include <fixstep/net/outputs.hpp>

#include <fixstep/sim/internal/glossary.hpp>
#include "timeline/timeline.hpp"

/// A desync report is a replay of the seconds before the desync, plus one extra chunk. docs/formats.md has the layout.
namespace fixstep::detail {

/// One peer's version of the first state that differs, and how the peer got there.
struct PeerStateDump {
    std::string who;
    std::uint64_t hash = 0;
    std::vector<std::byte> state;
    std::vector<std::uint64_t> digests;  ///< One per system, from probe_step on that peer.
    std::vector<std::byte> history;

    [[nodiscard]] std::vector<std::byte> encode() const;
    static std::optional<PeerStateDump> decode(std::span<const std::byte> bytes);
};

/// The content of a report's extra chunk.
struct DesyncEvidence {
    std::vector<std::string> systems;
    PeerStateDump a;
    PeerStateDump b;

    [[nodiscard]] std::vector<std::byte> encode() const;
    static std::optional<DesyncEvidence> decode(std::span<const std::byte> bytes);
    /// Compares the two states. The result lists no fields if either state cannot be parsed.
    [[nodiscard]] Desync describe(std::int64_t tick, const std::shared_ptr<const Glossary>& glossary) const;
};

/// The last few seconds of agreed ticks, kept for a desync report.
class Past {
public:
    /// Stores the timeline's agreed state and, except on the first call, the tick that led to it.
    void note(const Timeline& timeline);
    void clear() { spans_.clear(); }

    /// Returns the report file. The last tick that it simulates is timeline.agreed().
    [[nodiscard]] std::vector<std::byte> report(const Timeline& timeline, const DesyncEvidence& evidence) const;

private:
    struct Span {
        std::int64_t tick;
        Frame first;
        std::vector<Frame> frames;  ///< Inputs and hashes only, no snapshots.
    };

    std::deque<Span> spans_;
};

}  // namespace fixstep::detail
