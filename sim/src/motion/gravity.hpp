#pragma once

#include <fixstep/sim/gravity.hpp>

#include <fixstep/core/static_vector.hpp>
#include "geometry/convex.hpp"

namespace fixstep::detail {

/// The field that an entity has been assigned, or has kept. Gravity has no other state.
struct GravityHold {
    Entity field;
    bool assigned = false;
    Padding<3> padding;

    friend constexpr bool operator==(const GravityHold&, const GravityHold&) = default;
};
FIXSTEP_COMPONENT(GravityHold, "gravity_hold", (field, internal), (assigned, internal), padding);

/// AABBs of all the regions in which a field acts on an entity that has no GravityHold.
struct FieldZones : StaticVector<Aabb, 32> {
    [[nodiscard]] bool hold(const Vec3& position) const {
        return std::any_of(begin(), end(), [&](const Aabb& zone) { return zone.meets({position, position}); });
    }
};

/// The gravity of a world as it is now. Make one in each system that needs it.
class Gravity {
public:
    explicit Gravity(const World& world);

    /// The field is chosen at `position`, and measured at `sample`. Updates `hold`.
    [[nodiscard]] Pull at(const Vec3& position, const Vec3& sample, Channel channel, GravityHold& hold) const;

    /// Like gravity_at and gravity_on, which make a Gravity at each call.
    [[nodiscard]] Pull at(const Vec3& position) const;
    [[nodiscard]] Pull on(Entity entity) const;
    /// Returns the uniform gravity, or null if there are fields, since gravity may then vary from place to place.
    [[nodiscard]] const Pull* everywhere() const { return has_fields_ ? nullptr : &of_world_; }
    /// What at() returns outside the FieldZones.
    [[nodiscard]] const Pull& of_world() const { return of_world_; }
    /// Fills `zones`. Returns false if a field acts everywhere, or there are too many.
    [[nodiscard]] bool find_zones(FieldZones& zones) const;
    [[nodiscard]] GravityHold hold_of(Entity entity) const;
    /// Writes back a hold that came from hold_of() and that at() has updated.
    static void store(World& world, Entity entity, const GravityHold& hold);

private:
    struct Felt {
        Pull pull;
        Fixed distance;  ///< To the source of the pull; 0 if the source has no position.
    };

    [[nodiscard]] Felt felt_from(Entity field, const Vec3& position) const;

    /// Visits, in order of index, each field that may act at the position, and perhaps others.
    template <class Visit>
    void for_each_field(const Vec3& position, Visit visit) const;

    const World* world_;
    Pull of_world_;
    bool has_fields_;
    bool looks_up_ = false;  ///< Whether to use the broad phase: many fields have a trigger, and few have none.
    StaticVector<Entity, 8> boundless_;  ///< If looks_up_, the fields without a trigger.
};

void add_gravity(RulesBuilder& builder);

}  // namespace fixstep::detail
