#include "progress.hpp"

#include <algorithm>
#include <fixstep/core/format.hpp>
#include <ostream>

namespace fixstep::cli {
namespace {

constexpr std::chrono::milliseconds quiet_start{500};
constexpr std::chrono::milliseconds between_draws{100};
constexpr std::size_t bar_width = 30;

std::string time_left(double seconds) {
    constexpr double longest = 1e9;
    const auto whole = static_cast<std::int64_t>(std::min(seconds, longest)) + 1;
    return (whole < 120 ? formatted("{} s", whole) : formatted("{} min", whole / 60)) + " left";
}

}  // namespace

Progress::Progress(const Console& console, std::string label, std::uint64_t total, Clock::time_point start)
    : console_(console), label_(std::move(label)), total_(total), start_(start), due_(start + quiet_start) {}

void Progress::show(std::uint64_t done, Clock::time_point now) {
    if (!console_.err_is_terminal || now < due_ || total_ == 0) return;
    due_ = now + between_draws;
    const double part = static_cast<double>(std::min(done, total_)) / static_cast<double>(total_);
    const auto filled = static_cast<std::size_t>(part * bar_width);
    std::string line = formatted("{} [{}{}] {}%", label_, std::string(filled, '#'),
                                 std::string(bar_width - filled, '-'), static_cast<int>(100 * part));
    if (done != 0) line += ", " + time_left(std::chrono::duration<double>(now - start_).count() * (1 - part) / part);
    drawn_ = std::max(drawn_, line.size());
    line.resize(drawn_, ' ');
    console_.err << '\r' + line << std::flush;
}

void Progress::wipe() {
    if (drawn_ != 0) console_.err << '\r' + std::string(drawn_, ' ') + '\r' << std::flush;
    drawn_ = 0;
}

}  // namespace fixstep::cli
