#pragma once

#include <list>

#include "link/link.hpp"
#include "session/commands.hpp"
#include "session/hello.hpp"

namespace fixstep::detail {

/// What the host knows of one guest.
struct Remote {
    enum class Stage : std::uint8_t {
        greeting,   ///< Has not sent its hello yet.
        queued,     ///< Waiting to be admitted; its slot may still have an old holder.
        loading,    ///< Loading the scene.
        ready,      ///< Waiting to be sent a state.
        following,  ///< Simulating the match; its hashes are compared.
        closing,
    };

    /// What the guest has sent to the DesyncDetector.
    struct Answers {
        std::deque<std::uint64_t> checks;  ///< The digests of the batches that are not agreed yet.
        std::uint64_t disputed = 0;        ///< The batch digest that was compared last.
        std::optional<std::vector<std::uint64_t>> tick_hashes;
        std::optional<std::uint64_t> fresh_hash;
        std::vector<std::byte> fresh_state;  ///< The guest's re-simulated state, if it differs from the host's.
    };

    /// One slot's inputs, on their way to the guest.
    struct Feed {
        InputCoder coder;
        std::int64_t next = 0;  ///< The first tick that has not been sent.
    };

    Remote(PeerId peer, Time now) : link(peer, now), since(now) {}

    [[nodiscard]] bool is_following() const { return stage == Stage::following && !fault; }
    /// Marks the guest as faulty. The host drops it in its next drop_the_faulty().
    void blame(std::string why) {
        if (!fault) fault = Ending{Ending::Kind::dropped, std::move(why)};
    }

    Link link;
    Stage stage = Stage::greeting;
    Time since;  ///< When the guest entered `stage`.
    Hello hello;
    bool knows_secret = false;
    std::size_t most_bytes = most_hello_bytes;  ///< Of a message, unless a state was asked for.
    std::vector<std::uint32_t> players;
    bool is_seated = false;
    bool has_said_bye = false;
    bool is_disconnected = false;
    std::optional<Ending> fault;
    std::vector<Feed> feeds;  ///< One per player slot.
    std::optional<CommandBudget> budget;
    std::uint32_t delay = 0;  ///< As the guest reports it, and so is `rollback_depth`.
    std::uint32_t rollback_depth = 0;
    Answers answers;
    std::uint32_t strikes = 0;  ///< How many desyncs in quick succession this guest was wrong in.
};

using Remotes = std::list<Remote>;

inline void tell_followers(Remotes& remotes, std::span<const std::byte> message, bool is_urgent = true) {
    for (Remote& remote : remotes) {
        if (remote.is_following()) remote.link.send(message, is_urgent);
    }
}

}  // namespace fixstep::detail
