#pragma once

#include <optional>
#include <string>
#include <vector>

#include <fixstep/replay/replay.hpp>

#include <fixstep/sim/internal/glossary.hpp>

namespace fixstep::detail {

/// What made a replay, or what a peer plays.
struct Head {
    std::uint32_t rules = 0;
    Game game;
    std::uint32_t tick_rate = 0;
    std::uint32_t players = 0;
    Metadata metadata;

    static Head of(const Rules& rules);
    /// None if the bytes are not a head.
    static std::optional<Head> decode(std::span<const std::byte> bytes);
    [[nodiscard]] std::vector<std::byte> encode() const;

    /// Why `own` could not give the same results, if it couldn't: the rest of a sentence such as "the replay is of
    /// ...".
    [[nodiscard]] std::optional<std::string> mismatch(const Game& own) const;
    /// Whether it is `own` under older rules or in another version, so that `own` can take over its scene and states.
    [[nodiscard]] bool is_other_version_of(const Game& own) const;
};

/// All that comes before a replay's first state.
struct Preface {
    Head head;
    std::shared_ptr<const Glossary> glossary;
    std::vector<std::byte> scene;
    std::vector<std::byte> desync;  ///< Empty, unless the replay is a session's report.

    static Preface of(const Rules& rules);

    /// As Head::mismatch, with the types too.
    [[nodiscard]] std::optional<std::string> mismatch(const RulesBuilder& builder) const;
};

}  // namespace fixstep::detail
