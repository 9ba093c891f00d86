#pragma once

#include <csignal>

namespace fixstep::cli {

/// While this object exists, Ctrl+C and SIGTERM are counted, until there have been `most`. The next kills the process.
class Signals {
public:
    explicit Signals(int most);
    Signals(const Signals&) = delete;
    Signals& operator=(const Signals&) = delete;
    ~Signals();

    [[nodiscard]] static int count();
    /// Whether one of them was Ctrl+C.
    [[nodiscard]] static bool was_interrupted();

private:
    void (*interrupt_)(int);
    void (*terminate_)(int);
};

}  // namespace fixstep::cli
