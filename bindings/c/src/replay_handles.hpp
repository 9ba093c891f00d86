#pragma once

#include <fixstep/replay/instant_replay.hpp>
#include <fixstep/replay/replay.hpp>

#include "handles.hpp"

struct fxs_replay {
    fixstep::Replay replay;
};

struct fxs_instant_replay {
    explicit fxs_instant_replay(fixstep::InstantReplay made) : replay(std::move(made)) {}

    fixstep::InstantReplay replay;
    fxs_world world{.lent = [this] { return &replay.world(); }};
};

namespace fixstep::c {

inline fxs_status hand_over(std::optional<InstantReplay> made, fxs_instant_replay** handle) {
    fxs_instant_replay*& place = given(handle);
    if (!made) return FXS_ABSENT;
    place = std::make_unique<fxs_instant_replay>(*std::move(made)).release();
    return FXS_OK;
}

}  // namespace fixstep::c
