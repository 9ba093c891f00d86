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
    Fixed rate{};  ///< By which `value` changes in a second.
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
    Fixed rate{};  ///< Adds to the attribute's own. What that changes stays.
};
FIXSTEP_RECORD(AttributeModifier, "attribute_modifier", attribute, name, duration, add, multiply, rate);

/// Adds itself to an entity that has modifiers, and goes with the last.
struct AttributeModifiers {
    List<AttributeModifier, 16> all{};
};
FIXSTEP_COMPONENT(AttributeModifiers, "attribute_modifiers", (all, internal));

/// With its modifiers. None if the entity has no such attribute.
std::optional<Fixed> attribute(const World& world, Entity entity, Label name);
/// Changes the value itself, within its range. False if there is none.
bool add_to_attribute(World& world, Entity entity, Label name, Fixed amount);
/// Takes from the value itself. False, with nothing taken, if that would leave less than its min.
bool spend_attribute(World& world, Entity entity, Label name, Fixed amount);
/// False if there is no such attribute, the duration is not above 0, or there is no room.
bool modify_attribute(World& world, Entity entity, const AttributeModifier& modifier);

struct ModifierEnded {
    Entity entity{};
    Label attribute{};
    Label name{};
};
FIXSTEP_RECORD(ModifierEnded, "modifier_ended", entity, attribute, name);

}  // namespace fixstep
