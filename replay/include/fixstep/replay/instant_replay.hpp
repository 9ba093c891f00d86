#pragma once

#include <memory>

#include <fixstep/sim/world.hpp>

namespace fixstep {
namespace detail {
class RecentPast;
}

/// A second world that plays the last seconds of a match again, on the same rules, for a kill cam. A Recorder or a
/// Session makes one. It is then on its own, and may outlive them or be stepped on another thread.
class InstantReplay {
public:
    InstantReplay(InstantReplay&& other) noexcept;
    InstantReplay& operator=(InstantReplay&& other) noexcept;
    ~InstantReplay();

    [[nodiscard]] const World& world() const;
    /// Simulates one tick. Returns false, with nothing done, at the end.
    bool step();
    /// The tick that the match had reached when this was made.
    [[nodiscard]] std::int64_t last_tick() const;

private:
    friend class detail::RecentPast;
    struct State;
    explicit InstantReplay(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace fixstep
