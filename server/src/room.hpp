#pragma once

#include <fstream>

#include <fixstep/server/server.hpp>

namespace fixstep::detail {

/// One match of a server, from its first guest until the last has been told of its end.
class Room {
public:
    Room(std::string code, const ServedScene& scene, Session session, const ServerOptions& options);

    void advance(Time now);
    /// Ends the match soon, or if it has not started, at once.
    void end() { session_.leave(); }
    /// After advance has thrown: finishes the recording, as far as that still works. Don't advance it again.
    void fail(const Ending& how);

    /// Returns the result once, when a match that had started has ended.
    std::optional<MatchResult> take_result();
    [[nodiscard]] bool has_started() const { return has_started_; }
    /// Whether a guest who gives its code comes into this room, and not into a new one.
    [[nodiscard]] bool is_open() const { return !session_.ending(); }
    [[nodiscard]] const std::string& code() const { return result_.room; }
    [[nodiscard]] const ServedScene& scene() const { return scene_; }
    [[nodiscard]] Session& session() { return session_; }
    [[nodiscard]] std::int64_t ticks() const { return session_.agreed_tick() - first_tick_; }

private:
    void start_recording();
    void watch_events();
    void watch_players(Time now);

    const ServedScene& scene_;
    const ServerOptions& options_;
    std::ofstream file_;
    Session session_;
    std::int64_t first_tick_;
    MatchResult result_;
    bool has_started_ = false;
    bool has_given_result_ = false;
    std::optional<Time> opened_at_;
    std::optional<Time> watched_at_;
    std::optional<Time> abandoned_since_;
};

}  // namespace fixstep::detail
