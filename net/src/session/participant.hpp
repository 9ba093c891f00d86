#pragma once

#include "session/local_match.hpp"

namespace fixstep::detail {

/// The implementation behind a Session: a Host or a Guest.
class Participant {
public:
    Participant() = default;
    Participant(const Participant&) = delete;
    Participant& operator=(const Participant&) = delete;
    virtual ~Participant() = default;

    virtual void receive(Time now, PeerId from, std::span<const std::byte> packet) = 0;
    virtual void disconnect(PeerId peer) = 0;
    virtual void advance(Time now, const InputSource& source) = 0;
    [[nodiscard]] virtual bool is_connected(PeerId peer) const = 0;
    [[nodiscard]] virtual bool has_connections() const = 0;
    [[nodiscard]] virtual std::vector<PlayerLink> links() const = 0;
    /// Whether a guest has been offered a slot, and is loading the scene.
    [[nodiscard]] virtual bool awaits_a_player() const { return false; }

    /// Returns the latest time that the game has passed in, so that time never runs backwards.
    Time clock(Time now) { return *(latest_ = std::max(now, latest_.value_or(now))); }
    void record(std::ostream& out, const RecordOptions& options);
    void keep_past(Fixed seconds);
    /// Ends the session. Later calls are ignored.
    void conclude(Ending how);

    SessionOutputs outputs;
    std::unique_ptr<LocalMatch> play;
    std::optional<Ending> ending;
    bool wants_to_leave = false;

    // For transports, which check the secret before a peer reaches the session.
    std::string secret;
    std::optional<std::string> identity;  ///< Only of a guest with players. It may be set until the first advance.
    std::string room;
    std::vector<Notice> refusals;  ///< They become notices in the next advance.

protected:
    void begin(World first, const SessionSettings& settings, std::vector<std::uint32_t> players, bool is_host);

private:
    std::optional<Time> latest_;
    std::ostream* recording_ = nullptr;
    RecordOptions record_options_;
    std::optional<Fixed> kept_seconds_;
};

class PackedRules;

struct SessionAccess {
    static Participant& of(Session& session) { return *session.participant_; }
    /// Like Session::host, with `packed` for the world's rules.
    static Result<Session> host(World world, const HostOptions& options, std::shared_ptr<PackedRules> packed);
};

}  // namespace fixstep::detail
