#pragma once

#include "link/rate_limit.hpp"
#include "session/messages.hpp"

namespace fixstep::detail {

inline constexpr std::size_t most_hello_bytes = 1U << 10;

/// A guest's first message. It fits in one packet, so that a server can read it before there is any session.
struct Hello {
    std::uint64_t version = protocol_version;  ///< If it is another, the rest was not read.
    bool reads_zstd = false;
    std::string secret;
    std::string identity;
    std::string room;
    std::optional<std::uint64_t> scene;  ///< The digest of a scene that the guest has, and insists on.
    bool wants_setup = false;
    bool takes_any_slot = false;
    std::vector<std::uint32_t> players;

    [[nodiscard]] Message encode() const;
    static std::optional<Hello> decode(MessageReader& message);
    /// Reads it from a guest's first packet.
    static std::optional<Hello> in_packet(std::span<const std::byte> packet);

    /// Returns why a peer that speaks another version of the protocol is refused.
    [[nodiscard]] Result<> check_version() const;
    /// Its time does not depend on where the secrets differ.
    [[nodiscard]] Result<> check_secret(std::string wanted) const;
};

/// Slows down guesses at a secret. Spend it on each wrong one, and look at none while it allows none.
inline RateLimit limit_on_guesses() { return {std::chrono::seconds{2}, 5}; }

}  // namespace fixstep::detail
