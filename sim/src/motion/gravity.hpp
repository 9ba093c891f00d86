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

/// Boxes round all the places in which a field acts on something that has no GravityHold.
struct FieldZones : StaticVector<Aabb, 32> {
    [[nodiscard]] bool hold(const Vec3& position) const {
        return std::any_of(begin(), end(), [&](const Aabb& zone) { return zone.meets({position, position}); });
    }
};

/// The gravity of a world as it is now. Make one in each system that needs it.
class Gravity {
public:
    explicit Gravity(const World& world);

    /// The field is chosen at `position`, and measured at `sample`. It updates the hold.
    [[nodiscard]] Pull at(const Vec3& position, const Vec3& sample, Channel channel, GravityHold& hold) const;

    /// As gravity_at and gravity_on, each call of which goes through all the fields.
    [[nodiscard]] Pull at(const Vec3& position) const;
    [[nodiscard]] Pull on(Entity entity) const;
    /// Null if there are fields, so that it may differ from place to place.
    [[nodiscard]] const Pull* everywhere() const { return has_fields_ ? nullptr : &of_world_; }
    /// What at() gives outside the zones.
    [[nodiscard]] const Pull& of_world() const { return of_world_; }
    /// False if a field acts everywhere, or there are too many.
    [[nodiscard]] bool find_zones(FieldZones& zones) const;
    [[nodiscard]] GravityHold hold_of(Entity entity) const;
    /// Stores what at() made of hold_of().
    static void store(World& world, Entity entity, const GravityHold& hold);

private:
    struct Felt {
        Pull pull;
        Fixed distance;  ///< To what pulls; 0 if that has no place.
    };

    [[nodiscard]] Felt felt_from(Entity field, const Vec3& position) const;

    /// In order of index: each that may act at the position, and perhaps others.
    template <class Visit>
    void for_each_field(const Vec3& position, Visit visit) const;

    const World* world_;
    Pull of_world_;
    bool has_fields_;
    bool looks_up_ = false;              ///< The fields that have a trigger are many, and the others few.
    StaticVector<Entity, 8> boundless_;  ///< Then, those others.
};

void add_gravity(RulesBuilder& builder);

}  // namespace fixstep::detail
