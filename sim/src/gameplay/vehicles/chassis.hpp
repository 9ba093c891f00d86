#pragma once

#include <fixstep/sim/vehicle.hpp>

/// What the parts of this folder share.
namespace fixstep::detail {

void add_control_stack(RulesBuilder& builder);
void add_seats(RulesBuilder& builder);

void fly_planes(World& world);
void sail_boats(World& world);
void drive_cars(World& world);

/// The start hook of whatever obeys Controls.
void bring_controls(World& world, Entity entity);

/// Returns an entity's tuning, or the defaults if it has none, so that a game can add a component whose tuning no scene
/// has.
template <Declared Tuning>
const Tuning& tuning_of(const World& world, Entity entity) {
    static constexpr Tuning defaults{};
    const auto* own = world.find<Tuning>(entity);
    return own != nullptr ? *own : defaults;
}

/// A vehicle's Controls, each within its range.
struct DriverInput {
    Fixed throttle;
    Fixed right;
    Fixed up;
    bool handbrake = false;

    static DriverInput of(const World& world, Entity entity);
};

/// The AABB of an entity's collider, in its own frame. A point if it has none.
struct ChassisBox {
    Vec3 middle;
    Vec3 half_size;

    static ChassisBox of(const World& world, Entity entity);

    /// Returns a point of the box. Each of `shares` is from -1 to 1, in half sizes.
    [[nodiscard]] Vec3 point(const Vec3& shares) const { return middle + scaled(half_size, shares); }
};

/// Returns a rate of decay, per second, capped at what a tick can follow without overshooting.
inline Fixed followable(const World& world, Fixed rate) { return min(rate, half(world.rules().settings().tick_rate)); }

}  // namespace fixstep::detail
