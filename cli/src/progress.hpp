#pragma once

#include <chrono>
#include <cstdint>
#include <string>

#include <fixstep/cli/cli.hpp>

namespace fixstep::cli {

/// A progress bar on stderr, shown only on a terminal and once the work proves long. It erases itself at the end.
class Progress {
public:
    using Clock = std::chrono::steady_clock;

    Progress(const Console& console, std::string label, std::uint64_t total, Clock::time_point start = Clock::now());
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress() { wipe(); }

    /// Cheap enough to call for every tick.
    void show(std::uint64_t done) {
        if (console_.err_is_terminal) show(done, Clock::now());
    }
    void show(std::uint64_t done, Clock::time_point now);
    /// Erases the bar. Call it before printing anything else. The next show() may draw the bar again.
    void wipe();

private:
    Console console_;
    std::string label_;
    std::uint64_t total_;
    Clock::time_point start_;
    Clock::time_point due_;
    std::size_t drawn_ = 0;  ///< How many columns are in use.
};

}  // namespace fixstep::cli
