// The stack through which a character's input goes.
#include <fixstep/sim/control.hpp>

#include "gameplay/vehicles/chassis.hpp"

namespace fixstep {
namespace detail {

/// On a layer's entity, so that its Controls are reset even if the stack is despawned with its character.
struct Controlled {
    Entity by;
};
FIXSTEP_COMPONENT(Controlled, "controlled", (by, internal));

namespace {

/// Returns `controls` with `parts` cleared. An angle has no neutral value, so a cleared aim takes the angles `kept`.
Controls without(Controls controls, const ControlParts& parts, const ViewAngles& kept) {
    if (parts.move) controls.forward = controls.right = controls.up = 0;
    if (parts.aim) {
        controls.turn = controls.look = 0;
        controls.yaw = kept.yaw;
        controls.pitch = kept.pitch;
    }
    controls.jump = controls.jump && !parts.jump;
    controls.crouch = controls.crouch && !parts.crouch;
    controls.fire = controls.fire && !parts.fire;
    controls.reload = controls.reload && !parts.reload;
    controls.use = controls.use && !parts.use;
    controls.next_weapon = controls.next_weapon && !parts.next_weapon;
    return controls;
}

ViewAngles angles_of(const World& world, Entity entity, const Controls& controls) {
    const auto* character = world.find<Character>(entity);
    return character != nullptr ? ViewAngles{character->yaw, character->pitch}
                                : ViewAngles{controls.yaw.value(), controls.pitch.value()};
}

void let_go(World& world, Entity layer) {
    if (auto* controls = world.find<Controls>(layer))
        *controls = without({}, ControlParts{}, angles_of(world, layer, *controls));
}

std::optional<std::size_t> place_in_stack(const World& world, Entity character, Entity layer) {
    const auto* stack = world.find<ControlStack>(character);
    for (std::size_t i = 0; stack != nullptr && i < stack->layers.size(); ++i) {
        if (stack->layers[i].entity == layer) return i;
    }
    return std::nullopt;
}

void pass_down(World& world, Entity character, const ControlStack& stack) {
    Controls left = *world.find<Controls>(character);
    bool has_aim = true;
    const auto hand_to = [&](Entity entity) {
        Controls& controls = *world.find<Controls>(entity);
        ControlParts missing = ControlParts::none();
        missing.aim = !has_aim;
        controls = without(left, missing, angles_of(world, entity, controls));
    };
    for (std::size_t i = stack.layers.size(); i-- > 0;) {
        const ControlLayer& layer = stack.layers[i];
        if (!world.is_enabled<Controls>(layer.entity)) continue;
        hand_to(layer.entity);
        left = without(left, layer.consumes, {});
        has_aim = has_aim && !layer.consumes.aim;
    }
    hand_to(character);
}

void run_control_stacks(World& world) {
    for (auto [entity, controlled] : world.each<Controlled>()) {
        const bool is_layer = place_in_stack(world, controlled.by, entity).has_value();
        if (!is_layer || !world.is_enabled<Controls>(controlled.by) || !world.is_enabled<ControlStack>(controlled.by))
            let_go(world, entity);
        if (!is_layer) world.remove<Controlled>(entity);
    }
    for (auto [entity, stack] : world.each<ControlStack>()) {
        for (std::size_t i = stack.layers.size(); i-- > 0;) {
            if (!world.exists(stack.layers[i].entity)) stack.layers.erase(i);
        }
        if (stack.layers.empty()) {
            world.remove<ControlStack>(entity);
        } else if (world.is_enabled<Controls>(entity)) {
            pass_down(world, entity, stack);
        }
    }
}

}  // namespace

void add_control_stack(RulesBuilder& builder) {
    // Not in Phase::input, where a game's own systems come after the standard ones.
    builder.component<ControlStack>().component<Controlled>();
    builder.system(Phase::gravity, "control_stack", run_control_stacks);
}

}  // namespace detail

bool push_control(World& world, Entity character, const ControlLayer& layer) {
    if (world.find<Controls>(character) == nullptr || layer.entity == character) return false;
    if (is_static(layer.entity) || !world.exists(layer.entity)) return false;
    const auto* controlled = world.find<detail::Controlled>(layer.entity);
    if (controlled != nullptr && detail::place_in_stack(world, controlled->by, layer.entity)) return false;

    const auto* before = world.find<ControlStack>(character);
    ControlStack stack = before != nullptr ? *before : ControlStack{};
    if (!stack.layers.push_back(layer)) return false;
    detail::bring_controls(world, layer.entity);
    world.set(layer.entity, detail::Controlled{character});
    return world.set(character, stack);
}

bool remove_control(World& world, Entity character, Entity layer) {
    const std::optional<std::size_t> place = detail::place_in_stack(world, character, layer);
    if (!place) return false;
    auto& layers = world.find<ControlStack>(character)->layers;
    layers.erase(*place);
    if (layers.empty()) world.remove<ControlStack>(character);
    detail::let_go(world, layer);
    world.remove<detail::Controlled>(layer);
    return true;
}

}  // namespace fixstep
