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
struct SessionAccess;
}  // namespace detail

/// A callback that sets the local players' held inputs for a tick, and adds their commands. It is called once per tick,
/// in order, with the previous tick's inputs minus their commands. Inputs set for other players are ignored.
using InputSource = std::function<void(std::int64_t tick, Inputs&)>;

/// One machine's part in a networked match. It owns the world and is the one place that steps it. It has no socket,
/// thread or clock: give it packets and the time, and send the packets that it gives back. docs/networking.md is the
/// guide.
class Session {
public:
    enum class Stage : std::uint8_t {
        connecting,  ///< There is no world yet.
        waiting,     ///< Waiting for the other players to join.
        playing,
        ending,  ///< ending() says why. Keep calling advance, so that the other peers are told.
        ended,
    };

    /// The PeerId by which a guest's session refers to the host.
    static constexpr PeerId host_peer = 0;

    /// Hosts a match. The world's current state, including its seed and anything the game has set, is the initial
    /// state.
    static Result<Session> host(World world, const HostOptions& options = {});
    /// Joins a match. The host supplies the scene and the initial state.
    static Result<Session> join(RulesBuilder game, const JoinOptions& options = {});

    Session(Session&& other) noexcept;
    Session& operator=(Session&& other) noexcept;
    ~Session();

    // --- In

    /// Handles an incoming packet; any bytes are safe. A new `from` opens a new connection, so never reuse a PeerId.
    void receive(Time now, PeerId from, std::span<const std::byte> packet);
    /// Reports a closed connection, for transports that detect one before the session's timeout does.
    void disconnect(PeerId peer);
    /// Processes received packets, rolls back if needed, and simulates the ticks that are due: at most the prediction
    /// window plus limits::ticks_per_advance. Call it at least once a frame.
    void advance(Time now, const InputSource& source);
    /// On the host, ends the match for everyone a few ticks from now. On a guest, leaves the match.
    void leave();

    /// Records the ticks that all peers agree on, starting at agreed_tick(), or at the first state if still connecting.
    /// Open `out` in binary mode. The replay is complete once ending() is set, for any reason. Call at most once.
    void record(std::ostream& out, const RecordOptions& options = {});
    /// From now on, or from the first state if still connecting, keeps this many seconds in memory, for instant_replay.
    void keep_past(Fixed seconds);
    /// Plays from the tick `from`, or from the earliest that is kept, up to the latest state, with the inputs that led
    /// there. None before keep_past, and while connecting.
    [[nodiscard]] std::optional<InstantReplay> instant_replay(std::int64_t from) const;

    // --- Out. The results are valid until the next advance.

    /// Packets for the game to send, unreliably. Each has at most limits::packet_bytes.
    [[nodiscard]] std::span<const Packet> packets() const;
    [[nodiscard]] std::span<const GameEvent> events() const;
    [[nodiscard]] std::span<const Correction> corrections() const;
    [[nodiscard]] std::span<const Notice> notices() const;

    /// The latest state, which may be predicted. Null while connecting. The pointer may change after advance.
    [[nodiscard]] const World* world() const;
    /// The latest state, simulated ahead through the local inputs that the input delay still holds back. Use it to draw
    /// the camera and the local players. The first call after each tick does the simulating.
    [[nodiscard]] const World* local_view();
    /// Two states in a row that no rollback will change, and how far from the one to the other it is now.
    struct ConfirmedView {
        const World* before = nullptr;  ///< Null while connecting, as is `after`.
        const World* after = nullptr;
        Fixed share{};
    };
    /// Use it to draw the other players without corrections. It runs at a steady pace, just far enough behind for their
    /// inputs to have come. Tell the simulation how far by LagCompensation. Call it in every frame. The
    /// worlds stay as they are until the next call.
    [[nodiscard]] ConfirmedView confirmed_view();
    /// The interpolation factor for drawing: how far time has run from the latest state to the next, from 0 to 1.
    [[nodiscard]] Fixed fraction() const;

    // --- Status

    [[nodiscard]] Stage stage() const;
    [[nodiscard]] const std::optional<Ending>& ending() const;
    /// The tick of the latest state that depends on no predicted input.
    [[nodiscard]] std::int64_t confirmed_tick() const;
    /// The tick of the latest state whose hash all peers agree on, and that hash.
    [[nodiscard]] std::int64_t agreed_tick() const;
    [[nodiscard]] std::uint64_t agreed_hash() const;
    /// Whether the session still needs its connection to `peer`. If not, close the connection.
    [[nodiscard]] bool is_connected(PeerId peer) const;
    /// The local players' slots. Empty while connecting.
    [[nodiscard]] std::span<const std::uint32_t> players() const;
    /// One for each slot. A guest learns them from the host, every two seconds and when a player comes or goes.
    [[nodiscard]] std::vector<PlayerLink> links() const;
    [[nodiscard]] const SessionStats& stats() const;
    /// Returns the recording's write error, if any. A failed write stops the recording but not the match.
    [[nodiscard]] Result<> recording_status() const;

private:
    friend struct detail::SessionAccess;

    explicit Session(std::unique_ptr<detail::Participant> participant);

    std::unique_ptr<detail::Participant> participant_;
};

}  // namespace fixstep
