#pragma once

#include <list>

#include <fixstep/net/udp.hpp>

#include "net/tag.hpp"

namespace fixstep::tag {

using namespace std::chrono_literals;

/// Sessions that talk over real sockets, in virtual time. Loopback delivers a datagram as it is sent.
class Loopback {
public:
    struct Peer {
        Session session;
        UdpTransport transport;
        std::vector<Notice> notices{};
        bool is_off = false;

        [[nodiscard]] std::string ending() const { return session.ending() ? session.ending()->text : "none"; }
    };

    Peer& add(Result<Session> session, Result<UdpTransport> transport) {
        return peers_.emplace_back(Peer{*std::move(session), *std::move(transport)});
    }
    /// Each guest has an identity of its own, unless the options give one.
    Peer& join(const std::string& address, JoinOptions options, const std::string& pin = {},
               const RulesBuilder& builder = game()) {
        if (options.identity.empty()) options.identity = std::to_string(peers_.size());
        return add(Session::join(builder, options), UdpTransport::connect(address, pin));
    }

    /// Until the condition holds, or else every session that is on has ended. False after a virtual minute.
    bool run(const std::function<bool()>& is_done = {}) {
        const auto is_over = [](const Peer& peer) {
            return peer.is_off || peer.session.stage() == Session::Stage::ended;
        };
        for (const Time end = now + 60s; now < end; now += 4ms) {
            if (is_done ? is_done() : std::all_of(peers_.begin(), peers_.end(), is_over)) return true;
            if (each_step) each_step();
            for (Peer& peer : peers_) {
                if (peer.is_off) continue;
                peer.transport.advance(peer.session, now, source);
                peer.notices.insert(peer.notices.end(), peer.session.notices().begin(), peer.session.notices().end());
            }
        }
        return false;
    }
    void run_for(Time length) {
        run([&, end = now + length] { return now >= end; });
    }
    std::string ending_of(const Peer& peer) {
        run([&] { return peer.session.ending().has_value(); });
        return peer.ending();
    }

    Time now{};
    InputSource source = restless;
    std::function<void()> each_step;

private:
    std::list<Peer> peers_;
};

inline std::string at_port(std::uint16_t port, const std::string& name = "127.0.0.1") {
    return name + ":" + std::to_string(port);
}

}  // namespace fixstep::tag
