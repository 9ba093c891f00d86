// A platform fighter in a plane. The more a fighter has been hurt, the farther a blow throws it.
#include "game.hpp"

#include <fixstep/sim/character.hpp>
#include <fixstep/sim/health.hpp>

using namespace fixstep;

/// On both fighters of a blow, which hang in the air for a moment before the victim flies.
struct HitStop {
    Ticks left{};
    Vec3 launch{};  ///< The velocity to go on with.
};
FIXSTEP_COMPONENT(HitStop, "hit_stop", left, launch);

/// The stick is as on the screen: `right` is along +X. A fighter turns round at once.
void face_the_stick(World& world) {
    for (auto [entity, character, controls, at] : world.each<Character, Controls, Transform>()) {
        const Fixed stick = controls.right.value(), facing = rotate(at.rotation, {1, 0, 0}).x;
        controls.turn = stick * facing < 0 ? Fixed{180} * world.rules().settings().tick_rate : 0;
        controls.forward = abs(stick);
        controls.right = 0;
    }
}

void freeze(World& world, Entity fighter, Ticks ticks, const Vec3& launch) {
    world.set(fighter, HitStop{ticks, launch});
    world.enable<Character>(fighter, false);
    world.enable<Controls>(fighter, false);
}

void knock_back(World& world) {
    for (const Damaged& blow : world.events<Damaged>()) {
        if (!blow.weapon_prefab || world.find<Dead>(blow.entity) != nullptr) continue;
        const Health& health = *world.find<Health>(blow.entity);
        const Fixed speed = 4 + Fixed{health.max - health.current} / 6;
        const bool is_to_the_right =
            world.find<Transform>(blow.entity)->position.x > world.find<Transform>(blow.source)->position.x;
        const Ticks ticks{2 + blow.amount / 3};
        freeze(world, blow.entity, ticks, Vec3{is_to_the_right ? 0.8_fx : -0.8_fx, 0, 0.6_fx} * speed);
        if (world.find<HitStop>(blow.source) == nullptr)
            freeze(world, blow.source, ticks, world.find<Velocity>(blow.source)->linear);
    }
}

void thaw(World& world) {
    for (auto [entity, stop] : world.each<HitStop>()) {
        if (stop.left.count-- > 0 || world.find<Dead>(entity) != nullptr) continue;
        world.set(entity, Velocity{stop.launch});
        world.enable<Character>(entity, true);
        world.enable<Controls>(entity, true);
        world.remove<HitStop>(entity);
    }
}

RulesBuilder fighter_game() {
    RulesBuilder game = RulesBuilder::standard();
    game.game("fighter", "1.0").component<HitStop>();
    game.system_before("controls", "thaw", thaw).system(Phase::input, "face_the_stick", face_the_stick);
    game.system(Phase::damage, "knock_back", knock_back);
    return game;
}
