#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>

#include <fixstep/replay/recorder.hpp>
#include <fixstep/sim/builder.hpp>

namespace fixstep {

/// Reads a replay tick by tick, in constant memory. It checks each byte before it uses it, but simulates nothing.
///
///     World world{reader->rules()};
///     if (world.restore(reader->first_state())) {
///         while (reader->next()) world.step(reader->inputs());
///     }
class ReplayReader {
public:
    enum class Ending : std::uint8_t { complete, cut_short };

    /// Reads as far as the first state. A replay of other rules, another game or other fields is an error.
    static Result<ReplayReader> open(const RulesBuilder& builder, const std::filesystem::path& path);

    ReplayReader(ReplayReader&& other) noexcept;
    ReplayReader& operator=(ReplayReader&& other) noexcept;
    ~ReplayReader();

    /// The builder's game with the replay's own scene.
    [[nodiscard]] const Rules& rules() const;
    [[nodiscard]] const Metadata& metadata() const;
    [[nodiscard]] const Snapshot& first_state() const;

    /// Reads one more tick. False if there is none: then ask ending() why.
    [[nodiscard]] bool next();
    /// The inputs of the tick that was read last.
    [[nodiscard]] const Inputs& inputs() const;
    /// The recorded hash of the state that they led to; before any tick is read, of the first state.
    [[nodiscard]] std::uint64_t hash() const;
    /// Once next() has given false. Damage is an error, with its place in the file.
    [[nodiscard]] Result<Ending> ending() const;

    /// How far into the file it is, for showing progress.
    [[nodiscard]] std::uint64_t bytes_read() const;

private:
    class State;
    explicit ReplayReader(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace fixstep
