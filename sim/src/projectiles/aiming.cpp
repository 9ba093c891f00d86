// Both problems are quadratics. Lengths are measured in the distance and speeds in the shot's, so nothing overflows.
#include <fixstep/core/math.hpp>
#include <fixstep/sim/projectile.hpp>

namespace fixstep {

// With k = g d / v^2, and c the cosine between gravity and the way, the square T of the time over d / v solves
// k^2 T^2 / 4 - (1 + k c) T + 1 = 0.
std::optional<Vec3> launch_velocity(const Vec3& from, const Vec3& to, Fixed speed, const Vec3& gravity, Lob lob) {
    constexpr Fixed hopeless = 1'000'000;
    const Polar way = to_polar(to - from);
    const Polar down = to_polar(gravity);
    if (speed <= 0 || way.length == 0) return std::nullopt;
    const Fixed k = ratio(wide_product(down.length, way.length), wide_product(speed, speed));
    const Fixed b = 1 + k * dot(down.direction, way.direction);
    if (k > hopeless || b < k) return std::nullopt;
    // The two times are 2 / root and root / k. The velocity is the offset over the time, less half the fall's speed.
    const Fixed root = sqrt(2 * (b + sqrt(wide_product(b - k, b + k))));
    const bool is_high = lob == Lob::high && k > 0;
    const Fixed ahead = is_high ? k / root : half(root);
    const Fixed against = is_high ? half(root) : k / root;
    return (way.direction * ahead - down.direction * against) * speed;
}

// With u the target's velocity over the speed and p its part along the way, the time t over d / v solves
// (1 - u^2) t^2 - 2 p t - 1 = 0.
std::optional<Vec3> lead(const Vec3& from, Fixed speed, const Vec3& target, const Vec3& target_velocity) {
    constexpr Fixed hopeless = 10'000;
    if (speed <= 0) return std::nullopt;
    const Polar way = to_polar(target - from);
    const Vec3 u = target_velocity / speed;
    if (way.length == 0) return target;
    if (max_norm(u) > hopeless) return std::nullopt;
    const Fixed p = dot(u, way.direction);
    const Wide square = wide_product(p, p) + wide_product(1, 1) - wide_dot(u, u);
    const Fixed closing = sqrt(square) - p;
    if (is_negative(square) || closing <= 0 || way.length / closing > 10 * limits::position / max(max_norm(u), 0.01_fx))
        return std::nullopt;
    return target + u * (way.length / closing);
}

}  // namespace fixstep
