#pragma once

#include <fixstep/sim/builder.hpp>
#include <fixstep/sim/world.hpp>

/// A game in two versions that give other results.
namespace fixstep::race {

struct Laps {
    std::int32_t count = 0;
};
FIXSTEP_RECORD(Laps, "laps", count);

/// Each tick adds the version's number to the laps.
inline RulesBuilder game(int version) {
    RulesBuilder builder = RulesBuilder::standard();
    builder.game("race", std::to_string(version)).singleton<Laps>();
    return builder.system(Phase::damage, "laps", [version](World& world) { world.singleton<Laps>().count += version; });
}

}  // namespace fixstep::race
