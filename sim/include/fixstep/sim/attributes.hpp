#pragma once

#include <optional>

#include <fixstep/sim/world.hpp>

namespace fixstep {

/// A number such as stamina, mana or strength.
struct Attribute {
    Label name{};
    Padding<4> padding{};
    Fixed value{};
    Fixed min{};
    Fixed max = 100;
    Fixed rate{};  ///< The change of `value` per second.
};
FIXSTEP_RECORD(Attribute, "attribute", name, padding, (value, between(-1'000'000, 1'000'000)),
               (min, between(-1'000'000, 1'000'000)), (max, between(-1'000'000, 1'000'000)),
               (rate, between(-1'000'000, 1'000'000)));

struct Attributes {
    List<Attribute, 8> all{};
};
FIXSTEP_COMPONENT(Attributes, "attributes", all);

/// While it lasts, the attribute reads as (value + the sum of `add`) * the product of `multiply`, within its range.
struct AttributeModifier {
    Label attribute{};
    Label name{};  ///< A modifier with a name replaces one of that name on the same attribute. Others stack.
    Ticks duration{};
    Fixed add{};
    Fixed multiply = 1;
    Fixed rate{};  ///< Adds to the attribute's own rate. The resulting change of value outlasts the modifier.
};
FIXSTEP_RECORD(AttributeModifier, "attribute_modifier", attribute, name, duration, add, multiply, rate);

/// Added automatically to an entity that has modifiers, and removed when the last one ends.
struct AttributeModifiers {
    List<AttributeModifier, 16> all{};
};
FIXSTEP_COMPONENT(AttributeModifiers, "attribute_modifiers", (all, internal));

/// Returns an attribute's value with its modifiers applied. None if the entity has no such attribute.
std::optional<Fixed> attribute(const World& world, Entity entity, Label name);
/// Changes the base value, clamped to its range. Returns false if there is no such attribute.
bool add_to_attribute(World& world, Entity entity, Label name, Fixed amount);
/// Subtracts from the base value. Returns false, with nothing taken, if that would leave less than its min.
bool spend_attribute(World& world, Entity entity, Label name, Fixed amount);
/// Adds a modifier. Returns false if there is no such attribute, the duration is not above 0, or there is no room.
bool modify_attribute(World& world, Entity entity, const AttributeModifier& modifier);

struct ModifierEnded {
    Entity entity{};
    Label attribute{};
    Label name{};
};
FIXSTEP_RECORD(ModifierEnded, "modifier_ended", entity, attribute, name);

}  // namespace fixstep
