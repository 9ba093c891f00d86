// Fault injection for trials, and the random mix of faults that a sweep uses.
#include <algorithm>

#include "netsim/trial.hpp"

namespace fixstep::detail {
namespace {

void nudge_an_entity(World& world) {
    for (const auto [entity, transform] : world.each<Transform>()) {
        world.move_to(entity, {transform.position + Vec3{Fixed::from_raw(1), 0, 0}, transform.rotation});
        return;
    }
}

/// Random draws for the faults. Keep them in a fixed order: the arguments of one call are evaluated in any order.
class FaultDraws {
public:
    explicit FaultDraws(std::uint64_t seed) : random_(seed) {}

    std::uint32_t below(std::int64_t end) {
        return static_cast<std::uint32_t>(random_.below(static_cast<std::uint64_t>(end)));
    }
    bool one_in(std::uint32_t many) { return below(many) == 0; }
    Time milliseconds(std::uint32_t most) { return std::chrono::milliseconds{below(most + 1)}; }
    /// Returns 0 half of the time, and otherwise a chance of up to `most` percent.
    Fixed percent(std::uint32_t most) { return one_in(2) ? 0 : Fixed{below(most + 1)} / 100; }

private:
    Random random_;
};

}  // namespace

RulesBuilder game_in_trial(const RulesBuilder& game, const Trial& trial, std::optional<std::uint32_t> player) {
    if (!trial.desync) return game;
    const auto fault = [is_odd = trial.desync->player == player, tick = trial.desync->tick,
                        is_lasting = trial.is_desync_lasting,
                        first_world = std::make_shared<const World*>()](World& world) {
        if (!is_odd || world.tick() + 1 != tick) return;
        if (*first_world == nullptr) *first_world = &world;
        if (is_lasting || *first_world == &world) nudge_an_entity(world);
    };
    return RulesBuilder{game}.system(Phase::senses, "planted_fault", fault);
}

Trial Trial::with_random_faults(std::uint64_t from_seed, std::uint32_t players) const {
    FaultDraws dice{from_seed};
    const std::int64_t ticks = std::max<std::int64_t>(*settings.ticks, 1);
    Trial trial{.settings = settings, .world = world, .seed = from_seed};
    trial.settings.delay = dice.below(7);
    trial.settings.window = dice.one_in(4) ? 0 : 1 + dice.below(dice.one_in(4) ? limits::rollback_window : 12);
    if (!dice.one_in(3)) trial.settings.delay.reset();
    if (!dice.one_in(3)) trial.settings.window.reset();
    trial.settings.timeout = std::chrono::seconds{3};
    trial.settings.heal = true;
    trial.settings.deadline = dice.one_in(4) ? std::optional{dice.milliseconds(300)} : std::nullopt;
    trial.conditions = {dice.milliseconds(150), dice.milliseconds(40), dice.percent(25), dice.percent(20),
                        dice.percent(20)};
    // Some links differ from the start, and some change in mid-match.
    for (std::uint32_t i = players > 1 ? dice.below(2 * players) : 0; i > 0; --i)
        trial.links.push_back({1 + dice.below(players - 1), dice.milliseconds(300), dice.percent(25),
                               dice.one_in(2) ? 0 : dice.below(ticks)});
    std::stable_sort(trial.links.begin(), trial.links.end(),
                     [](const OwnLink& a, const OwnLink& b) { return a.tick < b.tick; });
    trial.spectators = dice.one_in(3) || players == 1 ? 1 + dice.below(2) : 0;
    if (dice.one_in(3)) trial.drift = std::pair{dice.below(players), 0.05_fx};
    if (trial.drift && dice.one_in(2)) trial.drift->second = -trial.drift->second;
    if (dice.one_in(3)) trial.partition = PeerFault{dice.below(players), dice.below(ticks), dice.milliseconds(1500)};
    if (dice.one_in(3) && *settings.ticks > 0) trial.desync = PeerFault{dice.below(players), 1 + dice.below(ticks)};
    trial.is_desync_lasting = dice.one_in(2);

    // Never remove the peer that desyncs, or the only peer it can differ from, so that the desync must be detected.
    const std::uint32_t victim = dice.below(players);
    const bool is_needed = trial.desync && (trial.desync->player == victim || players == 2);
    if (victim == 0 || is_needed || !dice.one_in(2)) return trial;
    const PeerFault fault{victim, dice.below(ticks), dice.milliseconds(4000)};
    if (dice.one_in(4)) {
        trial.partition = {fault.player, fault.tick, std::nullopt};
    } else {
        trial.crash = fault;
        if (dice.one_in(4)) trial.crash->length.reset();
    }
    return trial;
}

}  // namespace fixstep::detail
