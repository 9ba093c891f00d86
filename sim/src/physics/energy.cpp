// Keeps contacts from adding energy. The solver stops before it has converged, so it may repeat the impulses of a blow
// that is over, and it lifts bodies out of overlaps for nothing. Where an island would end the tick with more energy
// than it began with, it gets only a share of its contacts' impulses. Unlike a brake, that keeps its momentum, and
// leaves alone any motion that no contact has touched.
//
// Joints must hold, so they cannot be given a share. But links that whirl faster than substeps can follow gain energy
// too, and such an island is slowed about its centre of mass.
#include <fixstep/core/math.hpp>

#include "physics/workspace.hpp"

namespace fixstep::detail {
namespace {

/// Radians in a tick, beyond which a jointed body whirls.
constexpr Fixed whirling_turn = 0.5_fx;

/// Turns a vector by a rotation vector. The first order will do for most ticks.
Vec3 turned(const Vec3& v, const Vec3& turn) {
    return max_norm(turn) < 0.02_fx ? v + cross(turn, v) : rotate(turned_by({}, turn), v);
}

/// How a solved body has turned in the tick, as far as that changes its inertia.
Vec3 turn_of(const Workspace& work, std::uint32_t slot) {
    const SolverBody& body = work.bodies[slot];
    if (body.solid->mass_properties.principal_axes[0].excess == 0) return {};
    return work.displacements[slot].angular(body.bits) * (body.per_lever * work.substep);
}

Fixed true_mass(const SolverBody& body) { return body.own_mass != 0 ? body.own_mass : body.mass; }

void add_body(EnergyBalance& balance, const Workspace& work, std::uint32_t slot, Fixed dt) {
    const SolverBody& body = work.bodies[slot];
    const Twist& end = work.velocities[slot];
    const Vec3 pull = body.acceleration * dt, unhindered = body.velocity + pull,
               change = end.linear(body.bits) - unhindered;
    // As in the solver, spins are multiplied by the body's lever.
    Vec3 spin = body.spin * body.lever, spin_change, momentum_change;
    const MassProperties& mass_properties = body.solid->mass_properties;
    if (mass_properties.principal_axes[0].excess == 0) {
        spin_change = end.angular(body.bits) - spin;
        momentum_change = spin_change * mass_properties.inertia.x.x;
    } else {
        // In the body's own frame, which has turned by the end of the tick.
        spin_change = body.axes.to_local(turned(end.angular(body.bits), -turn_of(work, slot)) - spin);
        spin = body.axes.to_local(spin);
        momentum_change = mass_properties.inertia.to_local(spin_change);
    }
    const auto add = [mass = true_mass(body)](Wide& sum, Wide per_mass) {
        sum = sum + wide_product(mass, Fixed::from_wide(per_mass));
    };
    add(balance.linear, wide_dot(unhindered, change) + wide_dot(spin, momentum_change));
    add(balance.quadratic, wide_dot(change, change) + wide_dot(spin_change, momentum_change));
    add(balance.work, wide_product(dot(body.acceleration, work.displacements[slot].linear(body.bits)), work.substep) -
                          wide_dot(body.velocity + half(pull), pull));
}

bool may_be_worked_on(const SolverBody& body) {
    return body.kind != SolverBody::Kind::body || body.is_driven || body.angular_acceleration != Vec3{};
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

/// Marks each island that has a whirling link, and on which only gravity and forces do work. False if there is none.
bool find_whirls(Workspace& work, Fixed dt) {
    const auto whirls = [&](std::uint32_t slot) {
        const SolverBody& body = work.bodies[slot];
        return max_norm(work.velocities[slot].angular(body.bits)) * dt > whirling_turn * body.lever;
    };
    work.whirls.clear();
    for (const SolverJoint& joint : work.joints) {
        if (!whirls(joint.a) && !(joint.moves_b && whirls(joint.b))) continue;
        work.whirls.resize(work.bodies.size());
        work.whirls[work.bodies[joint.a].island].is_checked = true;
    }
    if (work.whirls.empty()) return false;
    for (const SolverJoint& joint : work.joints) {
        if (joint.layout.has_spring || joint.joint->motor_speed != 0)
            work.whirls[work.bodies[joint.a].island].is_checked = false;
    }
    for (const SolverBody& body : work.bodies) {
        if (may_be_worked_on(body)) work.whirls[body.island].is_checked = false;
    }
    return true;
}

}  // namespace

void Dynamics::limit_energy() {
    if (work.batches.empty()) return;
    work.balances.assign(work.bodies.size(), {});
    for (const std::uint32_t slot : work.members) {
        const SolverBody& body = work.bodies[slot];
        if (may_be_worked_on(body) || body.joints != 0) work.balances[body.island].is_open = true;
    }
    for (const std::uint32_t slot : work.members) {
        if (EnergyBalance& balance = work.balances[work.bodies[slot].island]; !balance.is_open)
            add_body(balance, work, slot, world.dt());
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
                        blend(turned(body.spin * body.lever, turn_of(work, slot)), end.angular(body.bits)), body.bits);
    }
}

void Dynamics::limit_whirling() {
    if (!find_whirls(work, world.dt())) return;
    const auto for_each_member = [&](auto visit) {
        for (const std::uint32_t slot : work.members) {
            const SolverBody& body = work.bodies[slot];
            if (Whirl& whirl = work.whirls[body.island]; whirl.is_checked)
                visit(whirl, slot, body, work.velocities[slot]);
        }
    };
    for_each_member([&](Whirl& whirl, std::uint32_t slot, const SolverBody& body, const Twist& end) {
        add_body(whirl.balance, work, slot, world.dt());
        whirl.mass = min(whirl.mass + true_mass(body), 1'000'000'000);
        whirl.velocity += (end.linear(body.bits) - whirl.velocity) * (true_mass(body) / whirl.mass);
    });
    for_each_member([&](Whirl& whirl, std::uint32_t /*slot*/, const SolverBody& body, const Twist& /*end*/) {
        if (body.is_supported) whirl.velocity = {};
    });
    for_each_member([&](Whirl& whirl, std::uint32_t slot, const SolverBody& body, const Twist& end) {
        const Vec3 velocity = end.linear(body.bits) - whirl.velocity,
                   spin = body.axes.to_local(turned(end.angular(body.bits), -turn_of(work, slot)));
        const Wide twice =
            wide_dot(velocity, velocity) + wide_dot(spin, body.solid->mass_properties.inertia.to_local(spin));
        whirl.energy = whirl.energy + wide_product(true_mass(body), Fixed::from_wide(twice >> 1));
    });
    for_each_member([&](Whirl& whirl, std::uint32_t /*slot*/, const SolverBody& body, Twist& end) {
        const Wide gain = whirl.balance.linear + (whirl.balance.quadratic >> 1) - whirl.balance.work;
        if (gain <= Wide{} || whirl.energy <= Wide{}) return;
        const Fixed kept = gain >= whirl.energy ? 0 : sqrt(1 - ratio(gain, whirl.energy));
        end = Twist::of(whirl.velocity + (end.linear(body.bits) - whirl.velocity) * kept, end.angular(body.bits) * kept,
                        body.bits);
    });
}

}  // namespace fixstep::detail
