// The cost of single operations, on values that are in the cache.
#include <benchmark/benchmark.h>

#include <vector>

#include <fixstep/core/math.hpp>
#include <fixstep/core/random.hpp>

namespace fixstep::bench {
namespace {

template <class Operation>
void number(benchmark::State& state, Operation operation) {
    constexpr std::size_t count = 1024;
    Random random{1};
    std::vector<Fixed> values(count + 2);
    for (Fixed& value : values) value = random.between(0.01_fx, 20);
    std::size_t i = 0;
    for ([[maybe_unused]] auto iteration : state) {
        auto result = operation(Vec3{values[i], values[i + 1], values[i + 2]});
        benchmark::DoNotOptimize(result);
        i = (i + 1) % count;
    }
}

BENCHMARK_CAPTURE(number, multiply, [](const Vec3& v) { return v.x * v.y; });
BENCHMARK_CAPTURE(number, divide, [](const Vec3& v) { return v.x / v.y; });
BENCHMARK_CAPTURE(number, sqrt, [](const Vec3& v) { return sqrt(v.x); });
BENCHMARK_CAPTURE(number, normalise, [](const Vec3& v) { return normalise(v); });
BENCHMARK_CAPTURE(number, sin_cos, [](const Vec3& v) { return sin_cos(v.x); });
BENCHMARK_CAPTURE(number, atan2, [](const Vec3& v) { return atan2(v.x, v.y); });
BENCHMARK_CAPTURE(number, exp, [](const Vec3& v) { return exp(v.x); });
BENCHMARK_CAPTURE(number, log, [](const Vec3& v) { return log(v.x); });

}  // namespace
}  // namespace fixstep::bench
