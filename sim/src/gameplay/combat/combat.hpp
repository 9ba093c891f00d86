#pragma once

#include <fixstep/sim/blast.hpp>
#include <fixstep/sim/builder.hpp>

namespace fixstep::detail {

/// Call these in this order, which is the order of their systems within a phase.
void add_radial_forces(RulesBuilder& builder);
void add_health(RulesBuilder& builder);
void add_attributes(RulesBuilder& builder);
void add_weapons(RulesBuilder& builder);
void add_scores(RulesBuilder& builder);
void add_explosives(RulesBuilder& builder);
void add_destructibles(RulesBuilder& builder);
void add_deaths(RulesBuilder& builder);
void add_respawns(RulesBuilder& builder);
void add_joining(RulesBuilder& builder);
void add_rounds(RulesBuilder& builder);
void add_sections(RulesBuilder& builder);

/// Forgets which sections a game has switched, so that each is next renewed as the scene says.
void reset_sections(World& world);

/// Disables an entity's collider and all that moves it.
void put_out_of_play(World& world, Entity entity);
void put_into_play(World& world, Entity entity);

/// Applies a blast from the entity `origin`, which is neither hit by it nor gives cover from it.
void blast_from(World& world, const Blast& blast, const Vec3& position, Entity origin, Entity owner);
/// Pushes one victim within the blast's radius, whatever is in between. It does no damage.
void blast_one(World& world, const Blast& blast, const Vec3& position, Entity victim);

/// Whether `part` is permanently attached to `whole`, unlike a driver or an arrow that has stuck.
bool is_part_of(const World& world, Entity part, Entity whole);

/// Returns whom a hit on an entity hurts: that entity or, if it has no Health, its nearest parent that has. It may be
/// none. A projectile that has stuck passes nothing on.
Entity victim_of(const World& world, Entity struck);

/// Drops all the damage and healing that is queued.
void forget_damage(World& world);
/// Returns the healing that is queued for an entity.
std::int64_t pending_healing(const World& world, Entity entity);

/// Returns who is credited with what an entity does: the owner of a projectile or an explosive, the driver of a
/// vehicle, the whole of which it is a part, or else the entity itself.
Entity credit_for(const World& world, Entity entity);

/// Spawns and returns the pieces of a Destructible. The caller despawns the entity.
List<Entity, 32> spawn_pieces(World& world, Entity entity);

}  // namespace fixstep::detail
