// What a death turns off.
#include <fixstep/sim/body.hpp>
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/projectile.hpp>
#include <fixstep/sim/trajectory.hpp>

#include "combat/combat.hpp"

namespace fixstep::detail {
namespace {

template <Declared... Components>
void disable(World& world, Entity entity) {
    (world.enable<Components>(entity, false), ...);
}

void lay_to_rest(World& world) {
    for (auto [entity, dead] : world.each<Dead>()) {
        const bool has_just_died = dead.since.count == 0;
        dead.since.count += dead.since.count < INT64_MAX ? 1 : 0;
        // What is about to explode moves on until then, so that its pieces do.
        const auto* explosive = world.find<Explosive>(entity);
        if (!has_just_died || (explosive != nullptr && explosive->triggered)) continue;
        put_out_of_play(world, entity);
        for (auto [part, attachment] : world.each<Attachment>()) {
            if (is_part_of(world, part, entity)) put_out_of_play(world, part);
        }
    }
}

}  // namespace

bool is_part_of(const World& world, Entity part, Entity whole) {
    for (std::uint32_t depth = 0; depth < limits::hierarchy; ++depth) {
        const auto* attachment = world.find<Attachment>(part);
        if (attachment == nullptr || attachment->outlives) return false;
        part = attachment->entity;
        if (part == whole) return true;
    }
    return false;
}

void put_out_of_play(World& world, Entity entity) {
    disable<Collider, Character, Controls, Body, Projectile, Trajectory, Thruster, RadialForce>(world, entity);
    if (auto* controls = world.find<Controls>(entity)) *controls = {};
    if (auto* velocity = world.find<Velocity>(entity)) *velocity = {};
    if (auto* spin = world.find<Spin>(entity)) *spin = {};
}

void add_deaths(RulesBuilder& builder) { builder.system(Phase::damage, "deaths", lay_to_rest); }

}  // namespace fixstep::detail
