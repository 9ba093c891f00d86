// The scalar contact solver: it runs batch_loop.inc on one lane at a time.
#include "physics/batch.hpp"

#define FIXSTEP_KERNEL

namespace fixstep::detail {
namespace {

struct OneLane {
    struct Value {
        std::int32_t bits;

        friend Value operator+(Value a, Value b) { return {wrapping_sum(a.bits, b.bits)}; }
        friend Value operator-(Value a, Value b) { return {wrapping_difference(a.bits, b.bits)}; }
    };
    using Six = std::array<std::array<Value, 3>, 2>;

    std::size_t lane;

    static Value all(std::int32_t x) { return {x}; }
    static Value min(Value a, Value b) { return {std::min(a.bits, b.bits)}; }
    static Value max(Value a, Value b) { return {std::max(a.bits, b.bits)}; }
    static Value if_positive(Value test, Value then, Value otherwise) { return test.bits > 0 ? then : otherwise; }
    static std::uint64_t times(Value a, Value b) { return static_cast<std::uint64_t>(std::int64_t{a.bits} * b.bits); }
    static Value ratio(std::uint64_t sum) {
        return {static_cast<std::int32_t>((sum + (std::uint64_t{1} << (ratio_bits - 1))) >> ratio_bits)};
    }

    [[nodiscard]] Value load(const Lanes& from) const { return {from[lane]}; }
    void store(Value value, Lanes& to) const { to[lane] = value.bits; }
    [[nodiscard]] Six gather(const Twist* twists, const std::array<std::uint32_t, lanes>& indices) const {
        const auto& parts = twists[indices[lane]].parts;
        return {{{{{parts[0]}, {parts[1]}, {parts[2]}}}, {{{parts[3]}, {parts[4]}, {parts[5]}}}}};
    }
    void scatter(const Six& values, Twist* twists, const std::array<std::uint32_t, lanes>& indices) const {
        for (std::size_t i = 0; i < 6; ++i) twists[indices[lane]].parts[i] = values[i / 3][i % 3].bits;
    }
};

#include "physics/batch_loop.inc"

}  // namespace

void solve_batches_scalar(const Sweep& sweep) {
    for (Batch& batch : sweep.batches) {
        for (std::size_t lane = 0; lane < batch.size; ++lane) pass_over(OneLane{lane}, batch, sweep);
    }
    for (std::size_t part = 0; part < 6; ++part) advance_members(OneLane{part}, sweep);
}

}  // namespace fixstep::detail
