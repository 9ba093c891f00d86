#pragma once

#include <cstdint>
#include <span>

#include <fixstep/core/bytes.hpp>

/// One field's values over time, packed. page/replay/series.js reads them.
namespace fixstep::viewer {

/// A value is split into its remainder and quotient by this, so that each part, and its third difference, is exact in a
/// JavaScript number. The quotient of any position is 0.
inline constexpr std::int64_t series_radix = std::int64_t{1} << 49;

struct Change {
    std::int64_t tick;
    std::int64_t value;  ///< Less than series_radix in magnitude.
};

/// Writes a zigzag varint, which has the sign in its lowest bit.
void write_signed(detail::ByteWriter& out, std::int64_t value);

/// Writes the value at each tick from the first change to the last, as differences of whichever order is shortest.
/// Ticks are written relative to `origin`. `changes` must not be empty.
void write_stretch(detail::ByteWriter& out, std::span<const Change> changes, std::int64_t origin);

}  // namespace fixstep::viewer
