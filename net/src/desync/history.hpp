#pragma once

#include <deque>

#include "inputs/coder.hpp"

namespace fixstep::detail {

/// A log of the world's latest steps, including predicted and re-simulated ones, for a desync report.
class History {
public:
    static constexpr std::size_t most_steps = 4096;

    struct Step {
        std::int64_t tick = 0;
        std::uint64_t hash_before = 0;
        bool follows_restore = false;
        std::vector<PlayerInput> inputs;
    };

    /// Decodes the output of encode().
    class Reader {
    public:
        Reader(const InputSchema& schema, std::uint32_t players, std::span<const std::byte> bytes);
        /// Returns the next step, or null at the end or at malformed bytes.
        const Step* next();

    private:
        BitReader bits_;
        std::vector<InputCoder> coders_;
        Step step_;
        std::size_t count_ = 0;
    };

    void note_restore() { has_restored_ = true; }
    void note_step(std::int64_t tick, std::uint64_t hash_before, std::span<const PlayerInput> inputs);
    /// Stops logging, so that the current steps are kept while a desync is investigated.
    void freeze() { is_frozen_ = true; }
    void clear() { *this = {}; }

    /// Encodes the log, up to and including the last step that simulated `last_tick`.
    [[nodiscard]] std::vector<std::byte> encode(const InputSchema& schema, std::int64_t last_tick) const;

private:
    std::deque<Step> steps_;
    bool has_restored_ = false;
    bool is_frozen_ = false;
};

}  // namespace fixstep::detail
