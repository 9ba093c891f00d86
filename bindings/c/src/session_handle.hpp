#pragma once

#include <utility>

#include <fixstep/net/session.hpp>

#include "output.hpp"
#include "replay_handles.hpp"

struct fxs_session {
    explicit fxs_session(fixstep::Session made, std::shared_ptr<fixstep::Jobs> borrowed = {})
        : jobs(std::move(borrowed)), session(std::move(made)) {}

    /// It is refused from the session's own input source or systems.
    fixstep::Session& idle() {
        fixstep::c::expect(!is_advancing, "this cannot be done while the session advances", FXS_REFUSED);
        return session;
    }

    template <class Act>
    void advance(Act act) {
        fixstep::Session& own = idle();
        const std::unique_ptr<bool, void (*)(bool*)> until_it_ends{&is_advancing, [](bool* flag) { *flag = false; }};
        is_advancing = true;
        act(own);
    }

    std::shared_ptr<fixstep::Jobs> jobs;
    std::unique_ptr<std::ostream> recording;
    fixstep::Session session;
    bool is_in_memory = false;
    bool is_advancing = false;
    std::string recording_error;
    fxs_world world{.lent = [this] { return session.world(); }};
    fxs_world view{.lent = [this] { return idle().local_view(); }};
    fixstep::Session::ConfirmedView confirmed{};
    fxs_world before{.lent = [this] { return confirmed.before; }};
    fxs_world after{.lent = [this] { return confirmed.after; }};
};
