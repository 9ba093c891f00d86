#include "series.hpp"

#include <bit>
#include <vector>

namespace fixstep::viewer {
namespace {

/// The highest order of differences tried. Constant velocity gives zeros at order 2, and free fall at order 3.
constexpr std::size_t highest_order = 3;

std::vector<std::int64_t> at_every_tick(std::span<const Change> changes) {
    std::vector<std::int64_t> values;
    for (const Change& change : changes) {
        if (!values.empty()) {
            const std::int64_t held = values.back();
            values.resize(static_cast<std::size_t>(change.tick - changes.front().tick), held);
        }
        values.push_back(change.value);
    }
    return values;
}

/// Divides the values by the greatest power of two that divides them all, and returns its exponent.
int take_out_twos(std::vector<std::int64_t>& values) {
    auto bits = static_cast<std::uint64_t>(series_radix);
    for (const std::int64_t value : values) bits |= static_cast<std::uint64_t>(value);
    const int twos = std::countr_zero(bits);
    for (std::int64_t& value : values) value >>= twos;
    return twos;
}

/// Encodes the values with run-length coded zeros: each zero is followed by the number of further zeros.
std::vector<std::byte> without_runs(std::span<const std::int64_t> values) {
    std::vector<std::byte> bytes;
    detail::ByteWriter out{bytes};
    for (std::size_t i = 0; i < values.size();) {
        write_signed(out, values[i]);
        if (values[i++] != 0) continue;
        const std::size_t start = i;
        while (i < values.size() && values[i] == 0) ++i;
        out.varint(i - start);
    }
    return bytes;
}

}  // namespace

void write_signed(detail::ByteWriter& out, std::int64_t value) {
    const auto bits = static_cast<std::uint64_t>(value);
    out.varint(value < 0 ? ~(bits << 1) : bits << 1);
}

void write_stretch(detail::ByteWriter& out, std::span<const Change> changes, std::int64_t origin) {
    std::vector<std::int64_t> values = at_every_tick(changes);
    const int twos = take_out_twos(values);
    std::vector<std::byte> best = without_runs(values);
    std::size_t best_order = 0;
    for (std::size_t order = 1; order <= highest_order; ++order) {
        for (std::size_t i = values.size() - 1; i >= order; --i) values[i] -= values[i - 1];
        std::vector<std::byte> packed = without_runs(values);
        if (packed.size() >= best.size()) continue;
        best = std::move(packed);
        best_order = order;
    }
    out.varint(static_cast<std::uint64_t>(changes.front().tick - origin));
    out.varint((values.size() - 1) * (highest_order + 1) + best_order);
    out.varint(static_cast<std::uint64_t>(twos));
    out.block(best);
}

}  // namespace fixstep::viewer
