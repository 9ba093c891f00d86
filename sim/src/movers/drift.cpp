#include <fixstep/sim/character.hpp>
#include <fixstep/sim/projectile.hpp>
#include <fixstep/sim/trajectory.hpp>

#include "movers/movers.hpp"

namespace fixstep::detail {
namespace {

/// Marks an entity that has a Velocity and nothing else to move it.
struct Drifting {};
FIXSTEP_COMPONENT(Drifting, "drifting");

void mark_drifting(Loading& loading) {
    const Blueprint& own = loading.blueprint;
    const bool is_driven = own.find<Character>() != nullptr || own.find<Projectile>() != nullptr ||
                           own.find<Trajectory>() != nullptr || own.find<Attachment>() != nullptr;
    if (!is_driven) loading.blueprint.with(Drifting{});
}

void drift(World& world) {
    for (auto [entity, spin, at] : world.each<Spin, Transform>()) {
        const Polar rate = to_polar(spin.degrees);
        if (rate.length == 0 || world.find<Character>(entity) != nullptr) continue;
        const Quat turn = Quat::about(rate.direction, rate.length / world.rules().settings().tick_rate);
        if (auto* attachment = world.find<Attachment>(entity)) {
            attachment->local.rotation = normalise(turn * attachment->local.rotation);
        } else {
            world.move_to(entity, {at.position, normalise(turn * at.rotation)});
        }
    }
    for (auto [entity, drifting, velocity, at] : world.each<Drifting, Velocity, Transform>()) {
        if (world.find<Attachment>(entity) == nullptr)
            world.move_to(entity, {at.position + velocity.linear * world.dt(), at.rotation});
    }
}

}  // namespace

void add_drift(RulesBuilder& builder) {
    builder.component<Spin>().component<Drifting>().on_load<Velocity>(mark_drifting);
    builder.system(Phase::movers, "drift", drift);
}

}  // namespace fixstep::detail
