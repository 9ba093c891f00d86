#pragma once

#include <fixstep/sim/blast.hpp>
#include <fixstep/sim/builder.hpp>

namespace fixstep::detail {

/// In this order, which is that of their systems within a phase.
void add_radial_forces(RulesBuilder& builder);
void add_health(RulesBuilder& builder);
void add_attributes(RulesBuilder& builder);
void add_weapons(RulesBuilder& builder);
void add_scores(RulesBuilder& builder);
void add_explosives(RulesBuilder& builder);
void add_destructibles(RulesBuilder& builder);
void add_deaths(RulesBuilder& builder);
void add_respawns(RulesBuilder& builder);

/// Disables its collider and all that moves it.
void put_out_of_play(World& world, Entity entity);

/// A blast that comes from an entity, which it neither reaches nor is shielded by.
void blast_from(World& world, const Blast& blast, const Vec3& position, Entity origin, Entity owner);
/// What it does to one victim, wherever that is and whatever is in between.
void blast_one(World& world, const Blast& blast, const Vec3& position, Entity victim);

/// Whether an entity hangs from another for good, unlike a driver or an arrow that has stuck.
bool is_part_of(const World& world, Entity part, Entity whole);

/// Health that it is about to get.
std::int64_t pending_healing(const World& world, Entity entity);

/// Who answers for what an entity does: the owner of a projectile or an explosive, the driver of a vehicle, the whole
/// of which it is a part, or else the entity itself.
Entity credit_for(const World& world, Entity entity);

/// Spawns the pieces of a Destructible, and leaves it to be despawned.
List<Entity, 32> spawn_pieces(World& world, Entity entity);

}  // namespace fixstep::detail
