// Keeps contacts from adding energy. The solver stops before it has converged, so it may repeat the impulses of a blow
// that is over, and it lifts bodies out of overlaps for nothing. Where an island would end the tick with more energy
// than it began with, it gets only a share of its contacts' impulses. Unlike a brake, that keeps its momentum, and
// leaves alone any motion that no contact has touched.
#include <fixstep/core/math.hpp>

#include "physics/workspace.hpp"

namespace fixstep::detail {
namespace {

void add_body(EnergyBalance& balance, const SolverBody& body, const Twist& end, const Twist& moved, Fixed substep,
              Fixed dt) {
    const Vec3 pull = body.acceleration * dt, unhindered = body.velocity + pull,
               change = end.linear(body.bits) - unhindered;
    // As in the solver, spins are multiplied by the body's lever.
    Vec3 spin = body.spin * body.lever, spin_change = end.angular(body.bits) - spin;
    const MassProperties& mass_properties = body.solid->mass_properties;
    Vec3 momentum_change;
    if (mass_properties.principal_axes[0].excess == 0) {
        momentum_change = spin_change * mass_properties.inertia.x.x;
    } else {
        // In the body's own frame, which has turned by the end of the tick.
        spin_change = body.axes.to_local(spin_change - cross(body.spin, spin_change) * half(dt));
        spin = body.axes.to_local(spin);
        momentum_change = mass_properties.inertia.to_local(spin_change);
    }
    const Fixed mass = body.own_mass != 0 ? body.own_mass : body.mass;
    const auto add = [&](Wide& sum, Wide per_mass) { sum = sum + wide_product(mass, Fixed::from_wide(per_mass)); };
    add(balance.linear, wide_dot(unhindered, change) + wide_dot(spin, momentum_change));
    add(balance.quadratic, wide_dot(change, change) + wide_dot(spin_change, momentum_change));
    add(balance.work, wide_product(dot(body.acceleration, moved.linear(body.bits)), substep) -
                          wide_dot(body.velocity + half(pull), pull));
}

/// The greatest share of the impulses that the work pays for, or else the share that costs least.
Fixed affordable_share(const EnergyBalance& balance) {
    constexpr Fixed far = 30'000;
    if (balance.is_open || balance.quadratic <= Wide{} || balance.linear + (balance.quadratic >> 1) <= balance.work)
        return 1;
    const Fixed cheapest = -ratio(balance.linear, balance.quadratic), work = ratio(balance.work, balance.quadratic);
    if (cheapest >= 1) return 1;
    if (cheapest < -far) return clamp(ratio(balance.work, balance.linear), 0, 1);
    return clamp(cheapest + sqrt(max(cheapest * cheapest + 2 * max(work, -far * far), 0)), 0, 1);
}

}  // namespace

void Dynamics::limit_energy() {
    if (work.batches.empty()) return;
    work.balances.assign(work.bodies.size(), {});
    for (const std::uint32_t slot : work.members) {
        const SolverBody& body = work.bodies[slot];
        if (body.kind != SolverBody::Kind::body || body.is_driven || body.joints != 0 ||
            body.angular_acceleration != Vec3{})
            work.balances[body.island].is_open = true;
    }
    for (const std::uint32_t slot : work.members) {
        const SolverBody& body = work.bodies[slot];
        if (EnergyBalance& balance = work.balances[body.island]; !balance.is_open)
            add_body(balance, body, work.velocities[slot], work.displacements[slot], work.substep, world.dt());
    }
    bool has_gains = false;
    for (EnergyBalance& balance : work.balances) has_gains |= (balance.share = affordable_share(balance)) != 1;
    if (!has_gains) return;
    for (const std::uint32_t slot : work.members) {
        const SolverBody& body = work.bodies[slot];
        const Fixed share = work.balances[body.island].share;
        if (share == 1) continue;
        Twist& end = work.velocities[slot];
        const auto blend = [&](const Vec3& from, const Vec3& to) { return from + (to - from) * share; };
        end = Twist::of(blend(body.velocity + body.acceleration * world.dt(), end.linear(body.bits)),
                        blend(body.spin * body.lever, end.angular(body.bits)), body.bits);
    }
}

}  // namespace fixstep::detail
