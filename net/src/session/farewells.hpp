#pragma once

#include <deque>

#include "session/remote.hpp"

namespace fixstep::detail {

/// The guests that were dropped and have not heard why, such as one whose process was paused. Each is told when it next
/// speaks.
class Farewells {
public:
    static constexpr Time kept_for = std::chrono::minutes{2};

    void add(Time now, const Remote& remote) {
        if (all_.size() == most_kept) all_.pop_front();
        all_.push_back({{remote.link.peer(), farewell_for(*remote.fault)}, now});
    }
    [[nodiscard]] bool has(PeerId peer) const {
        return std::any_of(all_.begin(), all_.end(), [&](const Farewell& one) { return one.packet.to == peer; });
    }
    void remove(PeerId peer) {
        std::erase_if(all_, [&](const Farewell& one) { return one.packet.to == peer; });
    }
    /// Notes a packet from a peer. Returns false if that is none of these.
    bool hear(PeerId peer) {
        for (Farewell& one : all_) one.is_due = one.is_due || one.packet.to == peer;
        return has(peer);
    }
    void flush(Time now, std::vector<Packet>& packets) {
        while (!all_.empty() && now - all_.front().since > kept_for) all_.pop_front();
        for (Farewell& one : all_) {
            if (std::exchange(one.is_due, false)) packets.push_back(one.packet);
        }
    }

private:
    /// Each keeps a transport's connection open.
    static constexpr std::size_t most_kept = 16;

    struct Farewell {
        Packet packet;
        Time since;
        bool is_due = false;
    };

    std::deque<Farewell> all_;
};

}  // namespace fixstep::detail
