#include "guests.hpp"

#include <iostream>
#include <list>
#include <thread>

#include <fixstep/core/format.hpp>
#include <fixstep/net/udp.hpp>
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/match.hpp>

namespace fixstep::bench {
namespace {

using std::chrono::milliseconds;
using std::chrono::seconds;

struct Guest {
    Session session;
    UdpTransport transport;
    Controls controls{};
    bool has_joined = false;
};

/// One of a room's players, who is there or will be.
struct Player {
    int room;
    std::string identity;
    Time next_move;  ///< When it comes, or goes.
    std::optional<Guest> guest{};
};

class Crowd {
public:
    Crowd(const RulesBuilder& game, const Rules& rules, std::uint16_t port, int rooms)
        : game_(game), rules_(rules), address_(formatted("127.0.0.1:{}", port)) {
        for (int room = 0; room < rooms; ++room) {
            for (std::uint32_t i = 0; i < rules.settings().players; ++i)
                players_.push_back({room, formatted("{}.{}", room, i), between({}, seconds{5})});
        }
    }

    void advance(Time now) {
        while (!killed_.empty() && now - killed_.front().first > seconds{10}) killed_.pop_front();
        for (Player& player : players_) {
            if (now >= player.next_move) player.guest ? go(now, player) : come(now, player);
            if (player.guest) play(now, player);
        }
    }

    GuestCounts finish() {
        for (const Player& player : players_) counts_.stalls += player.guest ? player.guest->session.stats().stalls : 0;
        return counts_;
    }

private:
    Time between(Time least, Time most) { return Time{random_.integer(least.count(), most.count())}; }

    void come(Time now, Player& player) {
        const JoinOptions options{.players{any_player},
                                  .scene = rules_,
                                  .identity = player.identity,
                                  .room = formatted("room{}", player.room)};
        player.guest.emplace(Guest{*Session::join(game_, options), *UdpTransport::connect(address_)});
        player.next_move = now + between(seconds{10}, seconds{150});
        ++counts_.joins;
    }

    // A guest that is killed says no goodbye, so its transport is kept, unused, until the server has given up on it.
    void go(Time now, Player& player) {
        player.next_move = now + seconds{10};
        if (random_.below(2) == 0) {
            ++counts_.leaves;
            return player.guest->session.leave();
        }
        ++counts_.kills;
        killed_.emplace_back(now, std::move(player.guest->transport));
        part(now + between({}, seconds{8}), player);
    }

    void part(Time back_at, Player& player) {
        counts_.stalls += player.guest->session.stats().stalls;
        player.guest.reset();
        player.next_move = back_at;
    }

    void play(Time now, Player& player) {
        Guest& guest = *player.guest;
        guest.transport.advance(guest.session, now, [&](std::int64_t /*tick*/, Inputs& inputs) {
            const std::uint32_t slot = guest.session.players().front();
            if (!std::exchange(guest.has_joined, true)) inputs.add_command(slot, Join{});
            if (random_.below(30) == 0)
                guest.controls = {.forward = 1, .jump = random_.below(4) == 0, .fire = random_.below(2) == 0};
            guest.controls.turn = random_.between(-200, 300);
            inputs.set(slot, guest.controls);
        });
        if (guest.session.stage() != Session::Stage::ended) return;
        const Ending& ending = *guest.session.ending();
        if (ending.kind != Ending::Kind::finished && ending.kind != Ending::Kind::left &&
            ending.text != "the match is over") {
            ++counts_.mishaps;
            std::cerr << "guest " << player.identity << ": " << ending.text << '\n';
        }
        part(now + between(milliseconds{200}, seconds{ending.kind == Ending::Kind::left ? 4 : 1}), player);
    }

    const RulesBuilder& game_;
    const Rules& rules_;
    std::string address_;
    Random random_{1};
    std::vector<Player> players_;
    std::list<std::pair<Time, UdpTransport>> killed_;
    GuestCounts counts_;
};

}  // namespace

GuestCounts run_guests(const RulesBuilder& game, const Rules& rules, std::uint16_t port, int rooms, Time length) {
    Crowd crowd{game, rules, port, rooms};
    const auto start = std::chrono::steady_clock::now();
    for (Time now{}; now < length; now = std::chrono::duration_cast<Time>(std::chrono::steady_clock::now() - start)) {
        crowd.advance(now);
        std::this_thread::sleep_until(start + now + milliseconds{8});
    }
    return crowd.finish();
}

}  // namespace fixstep::bench
