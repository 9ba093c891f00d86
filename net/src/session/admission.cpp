#include "session/admission.hpp"

#include <fixstep/core/format.hpp>

namespace fixstep::detail {
namespace {

/// A slot's holder counts as alive if it is heard from this long after another guest has asked for the slot.
constexpr Time sign_of_life = std::chrono::milliseconds{300};
/// If it stays silent for this long and the other has its identity, it has crashed and is back.
constexpr Time sign_of_a_crash = std::chrono::seconds{1};

bool is_alive(const Remote& holder, const Remote& asker) { return holder.link.heard_at() > asker.since + sign_of_life; }

bool is_same_player(const Remote& a, const Remote& b) {
    return !a.hello.identity.empty() && a.hello.identity == b.hello.identity;
}

}  // namespace

bool Admission::is_hosts(std::uint32_t player) const {
    return std::find(options_.players.begin(), options_.players.end(), player) != options_.players.end();
}

std::optional<std::uint32_t> Admission::first_free() const {
    for (std::uint32_t player = 0; player < lost_.size(); ++player) {
        if (!is_hosts(player) && relay_.holder(player) == nullptr && !lost_[player]) return player;
    }
    return std::nullopt;
}

// Two windows of one user have one identity, so a slot of that identity is passed over once its holder shows life.
std::optional<std::uint32_t> Admission::slot_for(const Remote& remote) const {
    for (std::uint32_t player = 0; player < lost_.size(); ++player) {
        const Remote* holder = relay_.holder(player);
        if (holder != nullptr ? is_same_player(*holder, remote) && !is_alive(*holder, remote)
                              : lost_[player] && lost_[player]->identity == remote.hello.identity)
            return player;
    }
    if (const std::optional<std::uint32_t> player = first_free()) return player;
    // A holder that has died while it was loading is dropped once another guest waits for its slot.
    for (std::uint32_t player = 0; player < lost_.size(); ++player) {
        const Remote* holder = relay_.holder(player);
        if (holder != nullptr && holder->stage == Remote::Stage::loading && !is_alive(*holder, remote) &&
            !lost_[player])
            return player;
    }
    return std::nullopt;
}

Result<bool> Admission::consider_slot(Time now, const Remote& remote, std::uint32_t player) {
    const Remote* holder = relay_.holder(player);
    if (is_hosts(player) || (holder != nullptr && is_alive(*holder, remote)))
        return Error::of(formatted("player {} is taken", player));
    if (lost_[player] && lost_[player]->identity != remote.hello.identity)
        return Error::of(formatted("player {} is taken: the slot is kept for the one who lost it", player));
    if (holder == nullptr) return true;
    const bool could_be_another_window = remote.hello.takes_any_slot && first_free();
    if (is_same_player(*holder, remote) && holder->is_following() && now - remote.since > sign_of_a_crash &&
        !could_be_another_window) {
        for (Remote& other : remotes_) {
            if (&other == holder) other.blame("it has joined again");
        }
    }
    return false;
}

Result<bool> Admission::consider(Time now, Remote& remote) {
    if (!remote.knows_secret && !guesses_.allows(now)) return false;
    if (const Result<> known = remote.hello.check_secret(options_.secret); !known) {
        guesses_.spend(now);
        return known.error();
    }
    remote.knows_secret = true;
    remote.players = remote.hello.players;
    if (remote.hello.takes_any_slot) {
        const std::optional<std::uint32_t> slot = slot_for(remote);
        if (!slot) return Error::of("the match is full");
        remote.players.push_back(*slot);
    }
    if (const Result<> fit = check_players(remote.players, static_cast<std::uint32_t>(lost_.size())); !fit)
        return fit.error();
    for (const std::uint32_t player : remote.players) {
        if (Result<bool> is_free = consider_slot(now, remote, player); !is_free || !*is_free) return is_free;
    }
    const auto is_watching = [](const Remote& r) {
        return r.players.empty() && r.stage >= Remote::Stage::loading && r.stage != Remote::Stage::closing;
    };
    if (remote.players.empty() &&
        std::count_if(remotes_.begin(), remotes_.end(), is_watching) >= std::int64_t{options_.spectators})
        return Error::of("there is no room for another spectator");
    return true;
}

void Admission::note_seated(const Remote& remote) {
    for (const std::uint32_t player : remote.players) lost_[player].reset();
}

void Admission::note_lost(Time now, const Remote& remote) {
    for (const std::uint32_t player : remote.players) lost_[player] = {remote.hello.identity, now};
}

void Admission::expire(Time now) {
    for (std::size_t player = 0; options_.keep_slots && player < lost_.size(); ++player) {
        if (lost_[player] && now - lost_[player]->lost_at >= *options_.keep_slots) lost_[player].reset();
    }
}

}  // namespace fixstep::detail
