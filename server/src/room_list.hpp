#pragma once

#include "metrics.hpp"
#include "room.hpp"
#include "session/offer.hpp"
#include "transport/router.hpp"

namespace fixstep::detail {

/// A server's rooms. It makes them on demand, advances them, and keeps one's fault from the others.
class RoomList final : public Rooms {
public:
    /// The options must outlive the list.
    RoomList(std::vector<ServedScene> scenes, const ServerOptions& options);

    /// Fails unless a room can be made for each scene.
    [[nodiscard]] Result<> check() const;

    Result<Id> room_for(const Hello& hello) override;
    Session* session(Id room) override;
    [[nodiscard]] const std::string& secret() const override { return options_.match.secret; }
    void note_refusal(const std::string& why) override;

    void advance(Time now, Router& router);
    void drain(bool ends_matches);
    [[nodiscard]] bool is_draining() const { return counts_.is_draining; }
    [[nodiscard]] bool is_empty() const { return rooms_.empty(); }
    [[nodiscard]] Metrics metrics() const;

    std::vector<ServerNotice> notices;
    std::vector<MatchResult> results;

private:
    [[nodiscard]] Result<std::size_t> scene_for(std::string_view code, const Hello& hello) const;
    [[nodiscard]] Result<Session> host(std::size_t scene, World world) const;
    /// Returns false if the room is to go.
    bool advance_room(Time now, Id id, Room& room, Router& router);

    std::vector<ServedScene> scenes_;
    std::vector<std::shared_ptr<PackedRules>> packed_;  ///< By scene.
    const ServerOptions& options_;
    std::map<Id, std::unique_ptr<Room>> rooms_;
    Metrics counts_;  ///< Without the sessions of `rooms_`.
};

}  // namespace fixstep::detail
