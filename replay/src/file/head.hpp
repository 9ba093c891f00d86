#pragma once

#include <optional>
#include <string>
#include <vector>

#include <fixstep/replay/recorder.hpp>
#include <fixstep/sim/builder.hpp>

namespace fixstep::detail {

/// The first chunk of a replay: what made it.
struct Head {
    struct Table {
        Role role;
        std::string name;
        std::string signature;
    };

    std::uint32_t rules = 0;
    Game game;
    std::vector<Table> tables;  ///< The ticks refer to a table by its place here.
    Metadata metadata;

    static Head of(const Rules& rules, const Metadata& metadata);
    /// None if the bytes are not a head.
    static std::optional<Head> decode(std::span<const std::byte> bytes);
    [[nodiscard]] std::vector<std::byte> encode() const;

    /// Why the builder's game could not give the same results, if it couldn't.
    [[nodiscard]] std::optional<std::string> mismatch(const RulesBuilder& builder) const;
};

}  // namespace fixstep::detail
