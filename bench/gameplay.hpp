// What a game would write for itself on top of any of the peers. `Vector` is the peer's own type.
#pragma once

#include <cmath>
#include <numbers>
#include <optional>
#include <vector>

#include <fixstep/sim/character.hpp>
#include <fixstep/workloads/pile.hpp>

#include "contender.hpp"

namespace fixstep::bench {

inline constexpr CharacterTuning runner;

template <class Vector>
Vector run_velocity(std::uint32_t character, std::int64_t tick) {
    const float heading =
        static_cast<float>(workloads::crowd::heading(character, tick)) * -std::numbers::pi_v<float> / 180;
    return Vector{std::cos(heading), std::sin(heading), 0} * to_float(runner.walk_speed);
}

/// Adds up the characters' work, one tick of one character at a time.
class Pedometer {
public:
    void count(float travel_x, float travel_y, bool is_on_ground) {
        distance_ += std::sqrt(travel_x * travel_x + travel_y * travel_y);
        ticks_in_air_ += is_on_ground ? 0 : 1;
        ++samples_;
    }

    [[nodiscard]] Measures measures() const {
        return {{"mean_speed", distance_ / tick_seconds / samples_}, {"share_in_air", ticks_in_air_ / samples_}};
    }

private:
    double distance_ = 0;
    double ticks_in_air_ = 0;
    double samples_ = 0;
};

/// The change of velocity of a barrel that is `away` from a blast, at `distance`. None if it is out of reach.
template <class Vector>
std::optional<Vector> blast_kick(const Vector& away, float distance) {
    const float share = 1 - distance / to_float(workloads::arena::blast_radius);
    if (share <= 0 || distance == 0) return std::nullopt;
    return away * (to_float(workloads::arena::blast_speed) * share / distance);
}

template <class Vector>
Vec3 to_vec3(const Vector& v) {
    const auto fixed = [](float x) { return Fixed::from_raw(std::llround(x * 0x1p32)); };
    return {fixed(v[0]), fixed(v[1]), fixed(v[2])};
}

template <class Vector>
Measures heap_measures(const std::vector<Vector>& origins, int awake) {
    double in_bowl = 0, heights = 0;
    for (const Vector& origin : origins) {
        if (!workloads::heaps::is_in_bowl(to_vec3(origin))) continue;
        ++in_bowl;
        heights += origin[2];
    }
    return {{"in_bowl", in_bowl}, {"awake", awake}, {"mean_height", heights / in_bowl}};
}

/// Of the boxes' centres.
template <class Vector>
Measures pile_measures(const std::vector<Vector>& centres) {
    double in_pit = 0, heights = 0;
    for (const Vector& centre : centres) {
        in_pit += workloads::pile::is_in_pit(to_vec3(centre)) ? 1 : 0;
        heights += centre[2];
    }
    return {{"boxes_in_pit", in_pit}, {"mean_height", heights / static_cast<double>(centres.size())}};
}

}  // namespace fixstep::bench
