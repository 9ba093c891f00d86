#pragma once

#include "session/messages.hpp"
#include "timeline/pacer.hpp"

namespace fixstep::detail {

/// Fits one peer's input delay, prediction window and clock to its own link, as far as the host has not fixed them.
///
/// A guest gives each input early enough for it to reach the host by the time that the host needs it. So the others
/// never predict that guest for longer than their own links make them, and a bad link costs only its owner.
class Timing {
public:
    Timing(const SessionSettings& settings, const Pacer& pacer);

    /// For a guest. With `at_once`, as before it gives inputs, nothing is smoothed.
    void follow(Time now, const LinkQuality& link, bool at_once);
    /// For the host, with its slowest link.
    void follow_guests(Time round_trip);

    /// All three are in ticks.
    [[nodiscard]] std::uint32_t delay() const;
    [[nodiscard]] std::uint32_t window() const;
    /// How far the guest's clock runs ahead of the host's. It is negative if the guest runs behind.
    [[nodiscard]] std::int64_t head_start() const;

private:
    /// A number of ticks that goes towards what is wanted one at a time: up quickly, and down only after a while.
    struct Smoothed {
        std::int64_t value = 0;
        Time needed_at{};
        Time changed_at{};

        void follow(Time now, std::int64_t wanted, Time tick, bool at_once);
    };

    [[nodiscard]] std::int64_t tolerance() const;

    SessionSettings settings_;
    const Pacer& pacer_;
    std::int64_t hosts_delay_;
    Smoothed lead_;  ///< How long before the host's clock reaches a tick its input must be given.
    Smoothed lag_;   ///< How far the guest must stay behind the host for a fixed window to be enough.
    Smoothed window_;
    std::optional<Time> last_call_;
    Time frame_{};  ///< The usual time between calls, for which an input may wait before it is sent.
};

}  // namespace fixstep::detail
