#pragma once

#include <functional>

#include <fixstep/sim/builder.hpp>
#include <fixstep/sim/world.hpp>

namespace fixstep {

/// What a field pulls towards, in its entity's frame.
enum class GravityKind : std::uint8_t {
    directional,  ///< Along `direction`.
    sphere,       ///< The origin.
    cylinder,     ///< The Z axis.
    torus,        ///< The circle of `radius` round the Z axis.
    mobius,       ///< The Möbius strip of `radius` and `width` round the Z axis.
    surface,      ///< The collider of the entity `of`.
    custom,       ///< See add_gravity_field.
};
FIXSTEP_CHOICE(GravityKind, "directional", "sphere", "cylinder", "torus", "mobius", "surface", "custom");

/// Replaces the world's gravity inside its entity's trigger collider or, without a trigger, everywhere. A game may
/// change it, disable it, or move its entity.
struct GravityField {
    Vec3 direction{0, 0, -1};
    Fixed strength = 9.8_fx;  ///< The same at any distance. A negative one pushes away.
};
FIXSTEP_COMPONENT(GravityField, "gravity", direction, (strength, between(-10'000, 10'000)));

struct GravityTuning {
    GravityKind kind = GravityKind::directional;
    bool keep = false;      ///< Whatever leaves the trigger keeps this field until it enters another's.
    bool automatic = true;  ///< If false, it acts only on entities that get it through assign_gravity.
    Padding<1> padding{};
    /// The highest wins; then a field with a trigger, then the nearer, then the earlier entity.
    std::int32_t priority = 0;
    Entity of{};  ///< The field's own entity if none.
    Fixed radius{};
    Fixed width{};
};
FIXSTEP_TUNING(GravityTuning, "gravity.tuning", kind, keep, automatic, padding, priority, of,
               (radius, between(0, half(limits::greatest_size))), (width, between(0, limits::greatest_size)));

/// Gravity at one place.
struct Pull {
    Vec3 acceleration{};
    Vec3 up{};  ///< The way that a character stands there. With zero, it keeps its current up.

    /// Returns `up`, or +Z where there is no gravity, for things that have no up of their own to keep.
    [[nodiscard]] constexpr Vec3 up_or_z() const { return up == Vec3{} ? Vec3{0, 0, 1} : up; }
};

/// The gravity that an entity feels where it is, before its own scale.
Pull gravity_on(const World& world, Entity entity);
/// The gravity at a place, as something on the channel `world` would feel it.
Pull gravity_at(const World& world, const Vec3& position);

/// Makes an entity obey one field wherever it goes, for as long as the field exists. Pass Entity{} as the field to
/// return it to the scene's gravity.
bool assign_gravity(World& world, Entity entity, Entity field);

namespace detail {
void add_gravity_field(RulesBuilder& builder, std::string_view type,
                       std::function<Pull(const std::byte*, const Vec3&)> pull);
}

/// Declares the component T as a kind of field: an entity that has one in the scene is a GravityField that acts by
/// `pull`. The position and the answer are in that entity's frame. Several threads may call `pull` at once.
template <Declared T>
void add_gravity_field(RulesBuilder& builder, Pull (*pull)(const T&, const Vec3& position)) {
    builder.component<T>();
    detail::add_gravity_field(builder, type_of<T>.name, [pull](const std::byte* row, const Vec3& position) {
        return pull(*detail::row_as<T>(row), position);
    });
}

}  // namespace fixstep
