#pragma once

#include <fixstep/sim/collider.hpp>
#include <fixstep/sim/forces.hpp>

namespace fixstep {

/// Lets an entity's hitboxes on joints become jointed bodies, its limbs, which its skeleton then follows.
struct Ragdoll {
    PrefabId limb{};  ///< What each limb is spawned from. It needs no components. A scene file gets one by default.
    bool at_death = true;
    Padding<3> padding{};
    Fixed mass{};      ///< Kilograms, shared out by volume. By default a character's own, or else 80.
    Fixed cone = 50;   ///< Degrees by which each joint may bend from the pose in which it went limp.
    Fixed twist = 25;  ///< And turn about its limb.
    Fixed friction = 0.8_fx;
    /// With these two defaults, limbs pass through each other, characters and projectiles.
    Responses responses =
        Responses{}.with(channels::character, Response::ignore).with(channels::projectile, Response::ignore);
    Channel channel = channels::projectile;
    Padding<4> end_padding{};
};
FIXSTEP_TUNING(Ragdoll, "fixstep.ragdoll", limb, at_death, padding, (mass, between(0, limits::greatest_mass)),
               (cone, between(0, 180)), (twist, between(0, 175)), (friction, between(0, 100)), responses, channel,
               end_padding);

/// Makes an entity a ragdoll, in its present pose and with its velocities, and takes it out of play. `blow` goes to the
/// limb that is nearest to its `at`. Returns false if it has no Ragdoll, is one already, or there is no room.
bool start_ragdoll(World& world, Entity entity, const Push& blow = {});
/// Despawns the limbs and stands the entity up where they lie, in play if it is alive. False if it was no ragdoll.
bool end_ragdoll(World& world, Entity entity);
/// The bodies of a ragdoll, the topmost first. Empty for an entity that is not one now.
std::span<const Entity> limbs_of(const World& world, Entity entity);

}  // namespace fixstep
