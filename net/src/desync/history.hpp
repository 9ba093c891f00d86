#pragma once

#include <deque>

#include "inputs/coder.hpp"

namespace fixstep::detail {

/// The latest steps that a world has taken, predicted and repeated ones too, for a desync's report.
class History {
public:
    static constexpr std::size_t most_steps = 4096;

    struct Step {
        std::int64_t tick = 0;
        std::uint64_t hash_before = 0;
        bool follows_restore = false;
        std::vector<PlayerInput> inputs;
    };

    /// Reads what encode gave.
    class Reader {
    public:
        Reader(const InputSchema& schema, std::uint32_t players, std::span<const std::byte> bytes);
        /// Null at the end, or at bytes that are no step.
        const Step* next();

    private:
        BitReader bits_;
        std::vector<InputCoder> coders_;
        Step step_;
        std::size_t count_ = 0;
    };

    void note_restore() { has_restored_ = true; }
    void note_step(std::int64_t tick, std::uint64_t hash_before, std::span<const PlayerInput> inputs);
    /// Keeps the steps that it has, while a desync is looked into.
    void freeze() { is_frozen_ = true; }
    void clear() { *this = {}; }

    /// Up to the last step of the tick.
    [[nodiscard]] std::vector<std::byte> encode(const InputSchema& schema, std::int64_t last_tick) const;

private:
    std::deque<Step> steps_;
    bool has_restored_ = false;
    bool is_frozen_ = false;
};

}  // namespace fixstep::detail
