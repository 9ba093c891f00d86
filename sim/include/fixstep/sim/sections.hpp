#pragma once

#include <fixstep/sim/world.hpp>

/// Parts of a level that a game switches off and on.
namespace fixstep {

/// Makes an entity of the scene, with its children, a part of the section of this name.
struct Section {
    Label name{};
    bool on = true;  ///< If false, it is not there when the match or a round starts.
    Padding<3> padding{};
};
FIXSTEP_COMPONENT(Section, "fixstep.section", name, on, padding);

/// Off despawns a section's entities. On brings back those that are gone, as the scene has them and under the same
/// handles. Returns whether anything came or went.
bool switch_section(World& world, Label name, bool on);
/// Whether any entity of the section is there.
bool is_section_on(const World& world, Label name);

}  // namespace fixstep
