#include <fixstep/sim/attributes.hpp>

#include <fixstep/core/format.hpp>
#include "gameplay/combat/combat.hpp"
#include "geometry/pieces.hpp"

namespace fixstep {
namespace detail {
namespace {

/// Null if there is none.
template <class AnyWorld>
auto* find_attribute(AnyWorld& world, Entity entity, Label name) {
    auto* attributes = world.template find<Attributes>(entity);
    decltype(attributes->all.begin()) found = nullptr;
    for (std::size_t i = 0; attributes != nullptr && i < attributes->all.size(); ++i) {
        if (attributes->all[i].name == name) found = &attributes->all[i];
    }
    return found;
}

std::span<const AttributeModifier> modifiers_of(const World& world, Entity entity) {
    const auto* modifiers = world.find<AttributeModifiers>(entity);
    if (modifiers == nullptr) return {};
    return {modifiers->all.begin(), modifiers->all.end()};
}

void check_attributes(Loading& loading) {
    const auto& all = loading.blueprint.find<Attributes>()->all;
    for (const Attribute& own : all) {
        const auto is_same = [&](const Attribute& other) { return other.name == own.name; };
        if (!own.name || std::count_if(all.begin(), all.end(), is_same) > 1)
            return loading.refuse("attributes", R"(each attribute needs a "name" of its own)");
        if (own.value < own.min || own.value > own.max)
            return loading.refuse("attributes", formatted("the value of {} must be from its min to its max",
                                                          in_quotes(loading.scene->labels[own.name.index])));
    }
}

void pass_time(World& world) {
    for (auto [entity, attributes] : world.each<Attributes>()) {
        for (Attribute& own : attributes.all) {
            Fixed rate = own.rate;
            for (const AttributeModifier& modifier : modifiers_of(world, entity))
                rate += modifier.attribute == own.name ? modifier.rate : 0;
            own.value = clamp(own.value + rate / world.rules().settings().tick_rate, own.min, own.max);
        }
    }
    for (auto [entity, modifiers] : world.each<AttributeModifiers>()) {
        for (std::size_t i = modifiers.all.size(); i-- > 0;) {
            AttributeModifier& modifier = modifiers.all[i];
            if (modifier.duration.count > 1) {
                --modifier.duration.count;
                continue;
            }
            world.emit(ModifierEnded{entity, modifier.attribute, modifier.name});
            modifiers.all.erase(i);
        }
        if (modifiers.all.empty()) world.remove<AttributeModifiers>(entity);
    }
}

}  // namespace

void add_attributes(RulesBuilder& builder) {
    builder.component<Attributes>().component<AttributeModifiers>().on_load<Attributes>(check_attributes);
    builder.event<ModifierEnded>().system(Phase::damage, "attributes", pass_time);
}

}  // namespace detail

std::optional<Fixed> attribute(const World& world, Entity entity, Label name) {
    const Attribute* own = detail::find_attribute(world, entity, name);
    if (own == nullptr) return std::nullopt;
    Fixed sum = own->value, product = 1;
    for (const AttributeModifier& modifier : detail::modifiers_of(world, entity)) {
        if (modifier.attribute != name) continue;
        sum += modifier.add;
        product = detail::stretched(product, modifier.multiply);
    }
    return clamp(detail::stretched(sum, product), own->min, own->max);
}

bool add_to_attribute(World& world, Entity entity, Label name, Fixed amount) {
    Attribute* own = detail::find_attribute(world, entity, name);
    if (own != nullptr) own->value += clamp(amount, own->min - own->value, own->max - own->value);
    return own != nullptr;
}

bool spend_attribute(World& world, Entity entity, Label name, Fixed amount) {
    const Attribute* own = detail::find_attribute(world, entity, name);
    return own != nullptr && amount >= 0 && amount <= own->value - own->min &&
           add_to_attribute(world, entity, name, -amount);
}

bool modify_attribute(World& world, Entity entity, const AttributeModifier& modifier) {
    if (detail::find_attribute(world, entity, modifier.attribute) == nullptr || modifier.duration.count <= 0)
        return false;
    if (world.find<AttributeModifiers>(entity) == nullptr) world.set(entity, AttributeModifiers{});
    auto& all = world.find<AttributeModifiers>(entity)->all;
    for (AttributeModifier& old : all) {
        if (!modifier.name || old.name != modifier.name || old.attribute != modifier.attribute) continue;
        old = modifier;
        return true;
    }
    return all.push_back(modifier);
}

}  // namespace fixstep
