#pragma once

#include <fixstep/replay/verify.hpp>

#include "play/playback.hpp"

namespace fixstep::detail {

/// Verifies one replay as stretches: runs of ticks from keyframe to keyframe, which may run in any order or in
/// parallel.
class Verification {
public:
    /// What one stretch found.
    struct Finding {
        Result<> status;
        Verdict verdict;

        [[nodiscard]] bool is_failure() const { return !status || verdict.first_bad_tick.has_value(); }
    };

    /// Makes all the checks that need no simulation.
    static Result<Verification> prepare(const RulesBuilder& builder, const Replay& replay,
                                        const VerifyOptions& options);

    /// The number of stretches; 0 if the replay was rejected.
    [[nodiscard]] std::size_t stretches() const;
    /// Simulates one stretch. Thread-safe if each thread passes its own `playback`, initially null.
    [[nodiscard]] Finding run(std::size_t stretch, std::unique_ptr<Playback>& playback) const;
    /// Records a stretch's result, in any order. Stretches after a failure may be left out.
    void add(std::size_t stretch, Finding finding);
    [[nodiscard]] bool has_failed() const { return deciding_.is_failure(); }
    [[nodiscard]] Result<Verdict> conclude() const;

private:
    explicit Verification(Replay replay) : replay_(std::move(replay)) {}

    Replay replay_;
    std::optional<Rules> rules_;
    std::optional<std::string> rejection_;
    Finding deciding_;  ///< The first failure, or else the last stretch's result.
    std::size_t deciding_stretch_ = 0;
    std::string result_;
    std::size_t result_stretch_ = SIZE_MAX;
};

}  // namespace fixstep::detail
