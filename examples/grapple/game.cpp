// A grappling hook as a game's own movement mode.
#include "game.hpp"

#include <fixstep/sim/character.hpp>
#include <fixstep/sim/gravity.hpp>

using namespace fixstep;

struct Grapple {
    Fixed range = 20;
    Fixed reel_speed = 1;
    Vec3 anchor;
    Fixed rope;
};
FIXSTEP_COMPONENT(Grapple, "grapple", (range, between(0, 1000)), (reel_speed, between(0, 100)), (anchor, internal),
                  (rope, internal));

/// Holding `fire` hooks what the character looks at, and letting go drops it with the speed that it has.
void hook(World& world) {
    for (auto [entity, grapple, character, controls, at] : world.each<Grapple, Character, Controls, Transform>()) {
        if (character.mode == MovementMode::custom) {
            if (!controls.fire) character.mode = MovementMode::falling;
        } else if (controls.fire) {
            const Transform eye = *view(world, entity);
            const auto hit =
                raycast(world, eye.position, rotate(eye.rotation, {grapple.range, 0, 0}), {.ignore = entity});
            if (!hit) continue;
            grapple.anchor = hit->point;
            grapple.rope = length(hit->point - at.position);
            character.mode = MovementMode::custom;
        }
    }
}

/// It falls freely, but no farther than the rope lets it.
void swing(World& world) {
    for (auto [entity, grapple, character, velocity, at] : world.each<Grapple, Character, Velocity, Transform>()) {
        if (character.mode != MovementMode::custom) continue;
        grapple.rope = max(1, grapple.rope - grapple.reel_speed * world.dt());
        velocity.linear += gravity_on(world, entity).acceleration * world.dt();
        const Vec3 unheld = at.position + velocity.linear * world.dt();
        const Vec3 held = grapple.anchor + clamp_length(unheld - grapple.anchor, grapple.rope);
        velocity.linear = (held - at.position) / world.dt();
        move_and_slide(world, entity);
    }
}

RulesBuilder grappling() {
    RulesBuilder game = RulesBuilder::standard();
    game.game("grapple", "1.0").component<Grapple>();
    game.system(Phase::input, "hook", hook).system(Phase::characters, "swing", swing);
    return game;
}
