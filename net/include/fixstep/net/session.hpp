#pragma once

#include <functional>
#include <iosfwd>
#include <memory>
#include <span>

#include <fixstep/net/options.hpp>
#include <fixstep/net/outputs.hpp>
#include <fixstep/replay/recorder.hpp>

namespace fixstep {
namespace detail {
class Participant;
}  // namespace detail

/// Sets what this machine's players hold in a tick, and adds their commands. It is called once for each tick, in order,
/// with the inputs of the tick before, less their commands. What it sets for other players is ignored.
using InputSource = std::function<void(std::int64_t tick, Inputs&)>;

/// One machine's part in a networked match. It owns the world and is the one place that steps it. It has no socket,
/// thread or clock: give it packets and the time, and send the packets that it gives back. docs/networking.md is the
/// guide.
class Session {
public:
    enum class Stage : std::uint8_t {
        connecting,  ///< There is no world yet.
        waiting,     ///< For the other players.
        playing,
        ending,  ///< ending() says why. Go on calling advance, so that the others are told.
        ended,
    };

    /// What a session that has joined calls its host.
    static constexpr PeerId host_peer = 0;

    /// The world's present state, with its seed and anything that the game has set, is the match's setup.
    static Result<Session> host(World world, const HostOptions& options = {});
    /// The scene and the setup come from the host.
    static Result<Session> join(RulesBuilder game, const JoinOptions& options = {});

    Session(Session&& other) noexcept;
    Session& operator=(Session&& other) noexcept;
    ~Session();

    // --- In

    /// Any bytes are safe. A new `from` is a new connection: never use one again for another.
    void receive(Time now, PeerId from, std::span<const std::byte> packet);
    /// For a transport that knows of a closed connection before the timeout does.
    void disconnect(PeerId peer);
    /// Acts on what was received, rolls back, and simulates the ticks that are due: at most the window and
    /// limits::ticks_per_advance. Call it at least once a frame.
    void advance(Time now, const InputSource& source);
    /// On the host, ends the match for everyone, a moment from now. On any other, leaves it.
    void leave();

    /// Records the ticks that all peers agree on, from agreed_tick() or the first state to come. Open `out` in binary
    /// mode. The replay is complete once there is an ending, whatever that is. Call it at most once.
    void record(std::ostream& out, const RecordOptions& options = {});

    // --- Out. These last until the next advance.

    /// To send, unreliably. Each has at most limits::packet_bytes.
    [[nodiscard]] std::span<const Packet> packets() const;
    [[nodiscard]] std::span<const GameEvent> events() const;
    [[nodiscard]] std::span<const Correction> corrections() const;
    [[nodiscard]] std::span<const Notice> notices() const;

    /// The latest state, predicted or not. Null while connecting. A later advance may give another object.
    [[nodiscard]] const World* world() const;
    /// That state with the local inputs that are still delayed played too, for the camera and the local players. The
    /// first call after each tick simulates them.
    [[nodiscard]] const World* local_view();
    /// How far the time is from the latest state towards the next, from 0 to 1, for drawing.
    [[nodiscard]] Fixed fraction() const;

    // --- How it stands

    [[nodiscard]] Stage stage() const;
    [[nodiscard]] const std::optional<Ending>& ending() const;
    /// The latest state that rests on no prediction.
    [[nodiscard]] std::int64_t confirmed_tick() const;
    /// The latest state whose hash every peer has confirmed, and that hash.
    [[nodiscard]] std::int64_t agreed_tick() const;
    [[nodiscard]] std::uint64_t agreed_hash() const;
    /// Whether the session still has anything to say to a peer. If not, close the connection.
    [[nodiscard]] bool is_connected(PeerId peer) const;
    [[nodiscard]] const SessionStats& stats() const;
    /// A write that failed ends the recording, and not the match.
    [[nodiscard]] Result<> recording_status() const;

private:
    explicit Session(std::unique_ptr<detail::Participant> participant);

    std::unique_ptr<detail::Participant> participant_;
};

}  // namespace fixstep
