#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include <fixstep/core/result.hpp>
#include <fixstep/sim/rules.hpp>

namespace fixstep {
namespace detail {
struct SavedState;
}

/// The whole state of a world between two ticks. Reuse one, and saving stops allocating.
class Snapshot {
public:
    /// The state with a description of its types, for a file. The bytes mean the same on every machine, and open in
    /// every later release. They are put together at the first call after a save, so a rollback doesn't pay for them.
    /// Empty until a world has been saved into the snapshot.
    [[nodiscard]] std::span<const std::byte> bytes() const;

    /// Checks bytes from a file or a peer in full: they must be a state of this scene. If they are from an older
    /// release or an older version of the game, fields are matched by name, and new ones start as the scene has them.
    static Result<Snapshot> from_bytes(const Rules& rules, std::span<const std::byte> bytes);

private:
    friend class World;
    friend struct detail::SavedState;

    /// The cache of bytes(). Another thread may be filling it, so a copy starts empty.
    struct File {
        File() = default;
        File(const File& /*other*/) {}
        File(File&&) = default;
        File& operator=(const File& /*other*/) {  // NOLINT(bugprone-unhandled-self-assignment): it copies nothing
            bytes.clear();
            return *this;
        }
        File& operator=(File&&) = default;

        std::vector<std::byte> bytes;
    };

    std::vector<std::byte> state_;
    std::shared_ptr<const detail::RulesData> rules_;  ///< The rules for which the state is known to be valid.
    mutable File file_;
};

}  // namespace fixstep
