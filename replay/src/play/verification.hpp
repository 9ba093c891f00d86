#pragma once

#include <fixstep/replay/verify.hpp>

#include "play/playback.hpp"

namespace fixstep::detail {

/// The verifying of one replay, as stretches from keyframe to keyframe that may run in any order and at once.
class Verification {
public:
    /// What one stretch found.
    struct Finding {
        Result<> status;
        Verdict verdict;

        [[nodiscard]] bool is_failure() const { return !status || verdict.first_bad_tick.has_value(); }
    };

    /// Checks all that takes no simulating.
    static Result<Verification> prepare(const RulesBuilder& builder, const Replay& replay,
                                        const VerifyOptions& options);

    /// None if the replay was rejected.
    [[nodiscard]] std::size_t stretches() const;
    /// Any number of threads may call it, each with a playback of its own that starts as null.
    [[nodiscard]] Finding run(std::size_t stretch, std::unique_ptr<Playback>& playback) const;
    /// In any order. Those after a failure may be left out.
    void add(std::size_t stretch, Finding finding);
    [[nodiscard]] bool has_failed() const { return deciding_.is_failure(); }
    [[nodiscard]] Result<Verdict> conclude() const;

private:
    explicit Verification(Replay replay) : replay_(std::move(replay)) {}

    Replay replay_;
    std::optional<Rules> rules_;
    std::optional<std::string> rejection_;
    Finding deciding_;  ///< The first failure, or else the last stretch.
    std::size_t deciding_stretch_ = 0;
    std::string result_;
    std::size_t result_stretch_ = SIZE_MAX;
};

}  // namespace fixstep::detail
