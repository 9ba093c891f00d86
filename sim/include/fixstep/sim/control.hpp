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
    Entity entity{};          ///< Its Controls get all the input that the layers above have not consumed.
    ControlParts consumes{};  ///< The parts that it hides from the layers below.
};
FIXSTEP_RECORD(ControlLayer, "control_layer", entity, consumes);

/// On a character whose input also controls other entities, such as a vehicle. In each tick its Controls pass down
/// through the layers, and the character keeps what they don't consume. Change it with the two functions below.
struct ControlStack {
    List<ControlLayer, 8> layers{};  ///< The top is last.
};
FIXSTEP_COMPONENT(ControlStack, "control_stack", (layers, internal));

/// Puts a layer on top, and gives its entity Controls if it has none. Returns false, with nothing changed, if the
/// character has no Controls, the stack is full, or the layer's entity is gone, static, the character itself or in a
/// stack.
bool push_control(World& world, Entity character, const ControlLayer& layer);

/// Takes a layer out, wherever it is in the stack, and resets its Controls. Returns false if it is not there.
bool remove_control(World& world, Entity character, Entity layer);

}  // namespace fixstep
