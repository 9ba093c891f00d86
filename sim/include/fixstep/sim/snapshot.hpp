#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <fixstep/core/result.hpp>
#include <fixstep/sim/rules.hpp>

namespace fixstep {

/// The whole state of a world between two ticks. Reuse one, and saving stops allocating.
class Snapshot {
public:
    /// They mean the same on every machine. Empty until a world has been saved into it.
    [[nodiscard]] std::span<const std::byte> bytes() const { return bytes_; }

    /// Checks bytes from a file or a peer in full: they must be a state of these rules.
    static Result<Snapshot> from_bytes(const Rules& rules, std::span<const std::byte> bytes);

private:
    friend class World;

    std::vector<std::byte> bytes_;
    std::uint64_t schema_digest_ = 0;  ///< Of the types that the bytes are known to be sound for.
};

}  // namespace fixstep
