#pragma once

#include <deque>
#include <sstream>

#include "net/tag.hpp"
#include "netsim/network.hpp"

namespace fixstep::tag {

using namespace std::chrono_literals;

/// Sessions that a test puts together itself. The first is the host, which calls each other one by its place.
class Lan {
public:
    struct Peer {
        Session session;
        InputSource source;
        std::vector<GameEvent> events;
        std::vector<Correction> corrections;
        std::vector<Notice> notices;
        std::ostringstream recording;
        bool is_off = false;

        [[nodiscard]] const Runner& runner(const std::string& name) const {
            return *session.world()->find<Runner>(session.world()->rules().entity(name));
        }
        [[nodiscard]] std::vector<Notice> of_kind(Notice::Kind kind) const {
            std::vector<Notice> found = notices;
            std::erase_if(found, [kind](const Notice& notice) { return notice.kind != kind; });
            return found;
        }
    };

    explicit Lan(Time latency = {}) : network_({latency}, 1) {}

    Peer& add(Result<Session> session, InputSource source = restless) {
        Peer& peer = peers_.emplace_back(Peer{std::move(*session), std::move(source)});
        peer.session.record(peer.recording);
        return peer;
    }
    Peer& join(std::vector<std::uint32_t> players, InputSource source = restless,
               const RulesBuilder& builder = game()) {
        return add(Session::join(builder, {std::move(players)}), std::move(source));
    }

    /// Until the condition holds, or else every session that is on has ended. False after a virtual minute.
    bool run(const std::function<bool()>& is_done = {}) {
        const auto is_over = [](const Peer& peer) {
            return peer.is_off || peer.session.stage() == Session::Stage::ended;
        };
        for (const Time end = now + 60s; now < end; now += 2ms) {
            if (is_done ? is_done() : std::all_of(peers_.begin(), peers_.end(), is_over)) return true;
            while (const auto packet = network_.receive(now)) {
                Peer& to = peers_[packet->is_for_host ? 0 : packet->link];
                if (!to.is_off)
                    to.session.receive(now, packet->is_for_host ? packet->link : Session::host_peer, packet->bytes);
            }
            for (std::size_t place = 0; place < peers_.size(); ++place) serve(place);
        }
        return false;
    }
    bool run_to(std::int64_t tick) {
        return run([&] { return peers_[0].session.world()->tick() >= tick; });
    }

    Time now{};

private:
    void serve(std::size_t place) {
        Peer& peer = peers_[place];
        if (peer.is_off) return;
        Session& session = peer.session;
        session.advance(now, peer.source);
        for (const Packet& packet : session.packets()) {
            ASSERT_LE(packet.bytes.size(), limits::packet_bytes);
            if (packet.to < peers_.size())
                network_.send(now, {place == 0 ? packet.to : place, place != 0, packet.bytes});
        }
        peer.events.insert(peer.events.end(), session.events().begin(), session.events().end());
        peer.corrections.insert(peer.corrections.end(), session.corrections().begin(), session.corrections().end());
        peer.notices.insert(peer.notices.end(), session.notices().begin(), session.notices().end());
    }

    detail::Network network_;
    std::deque<Peer> peers_;
};

}  // namespace fixstep::tag
