#pragma once

#include <algorithm>
#include <deque>
#include <memory>

#include <fixstep/sim/world.hpp>

#include "inputs/coder.hpp"

namespace fixstep::detail {

/// The limit on one player's command bytes over all unagreed ticks. A sender uses at most half of it.
inline constexpr std::size_t most_waiting_command_bytes = 16 * most_command_bytes;

/// One tick: the players' inputs, real or predicted, and the resulting state.
struct Frame {
    std::vector<PlayerInput> inputs;
    Snapshot state;
    std::uint64_t hash = 0;
};

/// The rollback buffer: a world, and a Frame for each tick since the last state that all peers agreed on.
///
///     agreed() <= confirmed() <= head()
///
/// The input of tick t takes state t to state t + 1.
class Timeline {
public:
    explicit Timeline(World first);
    Timeline(const Timeline&) = delete;
    Timeline& operator=(const Timeline&) = delete;

    [[nodiscard]] const World& world() const { return *world_; }
    [[nodiscard]] const Rules& rules() const { return inputs_.rules(); }
    [[nodiscard]] const InputSchema& schema() const { return schema_; }
    [[nodiscard]] const InputBridge& bridge() const { return bridge_; }
    [[nodiscard]] std::uint32_t players() const { return rules().settings().players; }

    [[nodiscard]] std::int64_t agreed() const { return agreed_; }
    /// The latest state that was simulated from final inputs alone.
    [[nodiscard]] std::int64_t confirmed() const { return std::min({complete(), head(), first_wrong_}); }
    [[nodiscard]] std::int64_t head() const { return world_->tick(); }
    /// The first tick for which the player's input is not final.
    [[nodiscard]] std::int64_t known(std::uint32_t player) const { return slots_[player].known; }
    /// The first tick for which some player's input is not final.
    [[nodiscard]] std::int64_t complete() const;

    /// The frame of a tick from agreed() on. The tick must have been simulated, or have an input.
    [[nodiscard]] const Frame& frame(std::int64_t tick) const {
        return frames_[static_cast<std::size_t>(tick - agreed_)];
    }
    /// The frame that holds the state `tick`, which must be from agreed() to head().
    [[nodiscard]] const Frame& leading_to(std::int64_t tick) const { return tick == agreed_ ? base_ : frame(tick - 1); }

    /// The input of a slot that nobody plays.
    [[nodiscard]] const PlayerInput& absent() const { return absent_; }
    /// Whether an input says that its player is not connected. If so, it must equal absent().
    [[nodiscard]] bool says_absent(const PlayerInput& input) const {
        return absent_byte_ && input.held[*absent_byte_] != std::byte{};
    }

    /// Validates a peer's input. Returns an error if the rules cannot accept it.
    [[nodiscard]] Result<> vet(std::uint32_t player, const PlayerInput& input, std::size_t other_command_bytes = 0);
    /// Adds the player's final input for the tick known(player).
    void add(std::uint32_t player, const PlayerInput& input);
    /// Adds a local input that the host has yet to accept. It is used instead of a prediction.
    void propose(std::uint32_t player, std::int64_t tick, const PlayerInput& input);
    /// Sets `input` to the prediction for a player whose last held input was `held`.
    void predict(std::span<const std::byte> held, PlayerInput& input) const;

    /// Whether a tick before head() was simulated with an input that has proved wrong.
    [[nodiscard]] bool is_mispredicted() const { return first_wrong_ < head(); }
    [[nodiscard]] std::int64_t first_wrong() const { return first_wrong_; }
    /// Restores the state at first_wrong(), or at `latest` if that is earlier.
    void roll_back(std::int64_t latest);
    /// Simulates the tick head(), predicting any missing inputs.
    void step();
    /// Steps another world with this timeline's inputs.
    void step_other(World& other);
    /// Re-simulates the tick agreed() in the live world, then restores head(). Returns probe_step's digests.
    std::vector<std::uint64_t> probe();

    /// Advances agreed() by one tick, which must be confirmed, and drops the older state.
    void agree();
    /// Replaces the world with `fresh`, whose state becomes the result of the tick agreed().
    void restart(std::unique_ptr<World> fresh);

private:
    struct Slot {
        std::int64_t known = 0;
        std::int64_t proposed = 0;      ///< One past the last tick that has a proposal.
        std::vector<std::byte> held;    ///< The held part of the last final input.
        std::size_t command_bytes = 0;  ///< The total size of this player's commands in frames_.
    };

    Frame& reach(std::int64_t tick);
    void put(std::uint32_t player, std::int64_t tick, const PlayerInput& input);
    const Inputs& inputs_for(std::int64_t tick);
    void keep_state(Frame& frame) const;

    std::unique_ptr<World> world_;
    Inputs inputs_;
    InputSchema schema_;
    InputBridge bridge_;
    std::vector<std::uint32_t> bytes_not_held_;  ///< Byte offsets of the input fields that are predicted as zero.
    PlayerInput absent_;
    std::optional<std::uint32_t> absent_byte_;  ///< The offset of Connection::absent, if the game has that input.
    std::vector<Slot> slots_;
    std::int64_t agreed_;
    Frame base_;                ///< Holds the state agreed().
    std::deque<Frame> frames_;  ///< From the tick agreed() on.
    std::vector<Frame> spares_;
    std::int64_t first_wrong_ = INT64_MAX;
};

}  // namespace fixstep::detail
