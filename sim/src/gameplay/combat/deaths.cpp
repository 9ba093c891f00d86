// Takes dead entities out of play, by disabling their colliders and motion.
#include <fixstep/sim/body.hpp>
#include <fixstep/sim/character.hpp>

#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/motion.hpp>
#include "gameplay/combat/combat.hpp"

namespace fixstep::detail {
namespace {

void enable_motion(World& world, Entity entity, bool enabled) {
    world.enable<Collider>(entity, enabled);
    world.enable<Controls>(entity, enabled);
    world.enable<Thruster>(entity, enabled);
    world.enable<RadialForce>(entity, enabled);
    MotionOwners::of(world).for_each_kind(world, entity, [&](const MotionKind& kind, TableId component) {
        if (kind.stops_at_death) world.enable(component, entity, enabled);
    });
}

/// Whether `is_it` is true of any ancestor to which `part` is permanently attached.
template <class Test>
bool has_whole(const World& world, Entity part, Test is_it) {
    for (std::uint32_t depth = 0; depth < limits::hierarchy; ++depth) {
        const auto* attachment = world.find<Attachment>(part);
        if (attachment == nullptr || attachment->outlives) return false;
        part = attachment->entity;
        if (is_it(part)) return true;
    }
    return false;
}

void lay_to_rest(World& world) {
    const auto is_due = [&](Entity entity) {
        // An entity that is about to explode keeps moving until then, so that its pieces inherit the motion.
        const auto* explosive = world.find<Explosive>(entity);
        return world.is_enabled<Dead>(entity) && world.find<Dead>(entity)->since.count == 1 &&
               (explosive == nullptr || !explosive->triggered);
    };
    bool is_any_due = false;
    for (auto [entity, dead] : world.each<Dead>()) {
        dead.since.count += dead.since.count < INT64_MAX ? 1 : 0;
        if (!is_due(entity)) continue;
        put_out_of_play(world, entity);
        is_any_due = true;
    }
    if (!is_any_due) return;
    for (auto [part, attachment] : world.each<Attachment>()) {
        if (has_whole(world, part, is_due)) put_out_of_play(world, part);
    }
}

}  // namespace

bool is_part_of(const World& world, Entity part, Entity whole) {
    return has_whole(world, part, [whole](Entity other) { return other == whole; });
}

void put_into_play(World& world, Entity entity) { enable_motion(world, entity, true); }

void put_out_of_play(World& world, Entity entity) {
    enable_motion(world, entity, false);
    if (auto* controls = world.find<Controls>(entity)) *controls = {};
    if (auto* velocity = world.find<Velocity>(entity)) *velocity = {};
    if (auto* spin = world.find<Spin>(entity)) *spin = {};
}

void add_deaths(RulesBuilder& builder) { builder.system(Phase::damage, "deaths", lay_to_rest); }

}  // namespace fixstep::detail
