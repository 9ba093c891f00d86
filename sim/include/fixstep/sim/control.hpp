#pragma once

#include <fixstep/sim/character.hpp>

namespace fixstep {

/// A choice among the parts of Controls. By default, all of them.
struct ControlParts {
    bool move = true;  ///< `forward`, `right` and `up`.
    bool aim = true;   ///< `turn`, `look`, `yaw` and `pitch`.
    bool jump = true;
    bool crouch = true;
    bool fire = true;
    bool reload = true;
    bool use = true;
    bool next_weapon = true;

    static constexpr ControlParts none() { return {false, false, false, false, false, false, false, false}; }
};
FIXSTEP_RECORD(ControlParts, "control_parts", move, aim, jump, crouch, fire, reload, use, next_weapon);

struct ControlLayer {
    Entity entity{};          ///< Its Controls get all that the layers above have left.
    ControlParts consumes{};  ///< What it keeps from those below.
};
FIXSTEP_RECORD(ControlLayer, "control_layer", entity, consumes);

/// On a character that has layers. In each tick its Controls go down through them, and it keeps what is left.
/// Change it with the two functions below.
struct ControlStack {
    List<ControlLayer, 8> layers{};  ///< The top is last.
};
FIXSTEP_COMPONENT(ControlStack, "control_stack", (layers, internal));

/// Puts a layer on top, and gives its entity Controls if it has none. False, with nothing changed, if the character
/// has no Controls, the stack is full, or the layer's entity is gone, static, the character itself or in a stack.
bool push_control(World& world, Entity character, const ControlLayer& layer);

/// Takes a layer out, wherever it is in the stack, and lets go of its Controls. False if it is not there.
bool remove_control(World& world, Entity character, Entity layer);

}  // namespace fixstep
