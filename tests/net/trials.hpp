#pragma once

#include "net/lan.hpp"
#include "netsim/trial.hpp"

namespace fixstep::tag {

using detail::run_trial;
using detail::Trial;
using detail::TrialOutcome;

inline TrialOutcome play(std::uint32_t players, const Trial& trial, const InputSource& source = restless) {
    TrialOutcome outcome = *run_trial(
        game(), rules(players), [&] { return source; }, trial);
    EXPECT_EQ(outcome.failure, "") << "seed " << trial.seed;
    return outcome;
}

inline std::uint64_t total(const TrialOutcome& outcome, std::uint64_t SessionStats::*count) {
    std::uint64_t sum = 0;
    for (const detail::PeerOutcome& peer : outcome.peers) sum += peer.stats.*count;
    return sum;
}

}  // namespace fixstep::tag
