#pragma once

#include <list>

#include "link/link.hpp"
#include "session/messages.hpp"

namespace fixstep::detail {

/// What the host knows of one guest.
struct Remote {
    enum class Stage : std::uint8_t {
        greeting,   ///< It has yet to say who it is.
        queued,     ///< It wants a slot whose holder may be gone.
        loading,    ///< The scene.
        ready,      ///< For a state.
        following,  ///< It simulates, and its hashes count.
        closing,
    };

    /// Its answers about hashes.
    struct Answers {
        std::deque<std::uint64_t> checks;  ///< The digests of the batches that are not agreed yet.
        std::uint64_t disputed = 0;        ///< The one that was compared last.
        std::optional<std::vector<std::uint64_t>> testimony;
        std::optional<std::uint64_t> fresh_hash;
        std::vector<std::byte> fresh_state;  ///< Only if that is not the host's.
    };

    Remote(PeerId peer, Time now) : link(peer, now), since(now) {}

    [[nodiscard]] bool is_following() const { return stage == Stage::following && !fault; }
    /// The host drops it when it next looks.
    void blame(std::string why) {
        if (!fault) fault = Ending{Ending::Kind::dropped, std::move(why)};
    }

    Link link;
    Stage stage = Stage::greeting;
    Time since;  ///< When it came to that stage.
    std::vector<std::uint32_t> players;
    bool reads_zstd = false;
    bool is_seated = false;
    bool has_said_bye = false;
    bool is_disconnected = false;
    std::optional<Ending> fault;
    std::vector<InputCoder> outgoing;  ///< For each slot.
    Answers answers;
    std::uint32_t strikes = 0;  ///< Desyncs in quick succession in which it was wrong.
};

using Remotes = std::list<Remote>;

inline void tell_followers(Remotes& remotes, std::span<const std::byte> message, bool is_urgent = true) {
    for (Remote& remote : remotes) {
        if (remote.is_following()) remote.link.send(message, is_urgent);
    }
}

}  // namespace fixstep::detail
