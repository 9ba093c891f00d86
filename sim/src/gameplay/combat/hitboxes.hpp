#pragma once

#include <fixstep/sim/weapon.hpp>

#include "gameplay/combat/hitbox_placer.hpp"
#include "projectiles/flight.hpp"

/// What strikes hitboxes. `lag` is the ticks by which they are rewound.
namespace fixstep::detail {

void add_hitboxes(RulesBuilder& builder);
void add_hitbox_loading(RulesBuilder& builder);

struct HitboxBounds {
    static constexpr std::string_view name = "fixstep.hitbox_bounds";

    std::vector<Entity> static_owners;  ///< World::each doesn't visit these.
    Fixed reach;                        ///< At least reach_of_hitboxes, for any tunings of the rules and no Scale.
};

Collider collider_of(const Hitbox& hitbox);
/// No point of an entity's hitboxes is farther than this from its origin, but for a crouch of what it is a part of.
Fixed reach_of_hitboxes(const World& world, Entity entity);

/// Returns the first hitbox that a ray or a ball meets, of any entity. The hit's point is just inside it.
std::optional<Hit> cast_at_hitboxes(const World& world, const HitboxPlugin::Probe& probe, Fixed lag);
/// The same for each entity, as far as they fit. Returns the part of `room` that it has filled.
std::span<Hit> cast_at_all_hitboxes(const World& world, const HitboxPlugin::Probe& probe, std::span<Hit> room);

/// Returns the hitbox that a line enters first, among those of whom a hit on `struck` hurts and of its parts. If there
/// is none, that is a Hitbox with its defaults. With a `depth`, the line starts at the point and is only that long.
Hitbox hitbox_on_line(const World& world, Entity struck, const Vec3& point, const Vec3& direction, Fixed lag = 0,
                      std::optional<Fixed> depth = {});

}  // namespace fixstep::detail
