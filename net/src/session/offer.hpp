#pragma once

#include "file/preface.hpp"
#include "session/hello.hpp"

/// The host's answer to a hello: the terms of the match, the game, and the scene unless the guest has it.
namespace fixstep::detail {

/// The rules as they travel. They are compressed once, and a server's rooms of one scene share them.
class PackedRules {
public:
    explicit PackedRules(Rules rules) : rules_(std::move(rules)) {}

    void write(Message& offer, const Hello& hello);

private:
    Rules rules_;
    std::vector<std::byte> glossary_;  ///< Both are compressed, and empty until a guest needs them.
    std::vector<std::byte> scene_;
};

struct Offer {
    bool reads_zstd = false;
    SessionSettings settings;
    std::vector<std::uint32_t> players;  ///< The slots that the guest gets.
    Preface preface;                     ///< Its scene is empty if the guest has one.
    std::uint64_t scene_digest = 0;
    std::vector<std::byte> setup;  ///< The host's first state, if the guest asked for it.

    static Message encode(const SessionSettings& settings, const Hello& hello, std::span<const std::uint32_t> players,
                          PackedRules& rules, const Snapshot& setup);
    static std::optional<Offer> decode(MessageReader& message);

    /// Returns the rules to play by, or why this guest cannot play the match.
    [[nodiscard]] Result<Rules> accept(const RulesBuilder& game, const JoinOptions& options) const;
};

}  // namespace fixstep::detail
