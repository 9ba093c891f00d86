#pragma once

#include <optional>
#include <string>
#include <vector>

#include <fixstep/replay/replay.hpp>

#include <fixstep/sim/internal/glossary.hpp>

namespace fixstep::detail {

/// Identifies the game and the rules version that recorded a replay, or that a peer runs.
struct Head {
    std::uint32_t rules = 0;
    Game game;
    std::uint32_t tick_rate = 0;
    std::uint32_t players = 0;
    Metadata metadata;

    static Head of(const Rules& rules);
    /// Returns nullopt if the bytes are malformed.
    static std::optional<Head> decode(std::span<const std::byte> bytes);
    [[nodiscard]] std::vector<std::byte> encode() const;

    /// Returns why `own` could not reproduce the results, or nullopt if it could. The text completes a sentence such as
    /// "the replay is of ...".
    [[nodiscard]] std::optional<std::string> mismatch(const Game& own) const;
    /// Whether this is `own` under older rules or in another version, so that `own` can upgrade its scene and states.
    [[nodiscard]] bool is_other_version_of(const Game& own) const;
};

/// All that comes before a replay's first state.
struct Preface {
    Head head;
    std::shared_ptr<const Glossary> glossary;
    std::vector<std::byte> scene;
    std::vector<std::byte> desync;  ///< Empty unless the replay is a desync report.

    static Preface of(const Rules& rules);

    /// Like Head::mismatch, but also compares the declared types.
    [[nodiscard]] std::optional<std::string> mismatch(const RulesBuilder& builder) const;
};

}  // namespace fixstep::detail
