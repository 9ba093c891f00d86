#include "signals.hpp"

#include <initializer_list>

namespace fixstep::cli {
namespace {

// NOLINTBEGIN(*-avoid-non-const-global-variables): for the handler
volatile std::sig_atomic_t most_signals = 0;
volatile std::sig_atomic_t signals_seen = 0;
volatile std::sig_atomic_t has_seen_interrupt = 0;
// NOLINTEND(*-avoid-non-const-global-variables)

void note_signal(int signal) {
    signals_seen = signals_seen + 1;
    if (signal == SIGINT) has_seen_interrupt = 1;
    for (const int each : {SIGINT, SIGTERM}) std::signal(each, signals_seen < most_signals ? note_signal : SIG_DFL);
}

}  // namespace

Signals::Signals(int most) {
    most_signals = most;
    signals_seen = 0;
    has_seen_interrupt = 0;
    interrupt_ = std::signal(SIGINT, note_signal);
    terminate_ = std::signal(SIGTERM, note_signal);
}

Signals::~Signals() {
    std::signal(SIGINT, interrupt_);
    std::signal(SIGTERM, terminate_);
}

int Signals::count() { return signals_seen; }
bool Signals::was_interrupted() { return has_seen_interrupt != 0; }

}  // namespace fixstep::cli
