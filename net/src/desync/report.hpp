#pragma once

#include <fixstep/net/outputs.hpp>

#include <fixstep/sim/internal/glossary.hpp>
#include "timeline/timeline.hpp"

/// A desync's report is a replay of the seconds before it, with one more chunk. docs/formats.md has the layout.
namespace fixstep::detail {

/// One peer's account of the first state that differs.
struct PeerStateDump {
    std::string who;
    std::uint64_t hash = 0;
    std::vector<std::byte> state;
    std::vector<std::uint64_t> digests;  ///< As probe_step gave them there.
    std::vector<std::byte> history;

    [[nodiscard]] std::vector<std::byte> encode() const;
    static std::optional<PeerStateDump> decode(std::span<const std::byte> bytes);
};

/// The content of that chunk.
struct DesyncEvidence {
    std::vector<std::string> systems;
    PeerStateDump a;
    PeerStateDump b;

    [[nodiscard]] std::vector<std::byte> encode() const;
    static std::optional<DesyncEvidence> decode(std::span<const std::byte> bytes);
    /// It has no fields if a state cannot be read.
    [[nodiscard]] Desync describe(std::int64_t tick, const std::shared_ptr<const Glossary>& glossary) const;
};

/// The last few seconds that were agreed.
class Past {
public:
    /// Takes the timeline's state agreed(), and unless that is the first, the tick that led to it.
    void note(const Timeline& timeline);
    void clear() { spans_.clear(); }

    /// With the tick agreed() as its last.
    [[nodiscard]] std::vector<std::byte> report(const Timeline& timeline, const DesyncEvidence& evidence) const;

private:
    struct Span {
        std::int64_t tick;
        Frame first;
        std::vector<Frame> frames;  ///< Without their states.
    };

    std::deque<Span> spans_;
};

}  // namespace fixstep::detail
