#include <fixstep/sim/sections.hpp>

#include "gameplay/combat/combat.hpp"
#include "gameplay/combat/rounds.hpp"

namespace fixstep {
namespace detail {
namespace {

/// A section that a game has switched in this round.
struct SectionSwitch {
    Label name;
    bool on = false;
    Padding<3> padding{};
};
FIXSTEP_RECORD(SectionSwitch, "fixstep.section_switch", name, on, padding);

SectionSwitch* switch_of(World& world, Label name) {
    for (SectionSwitch& row : world.list<SectionSwitch>()) {
        if (row.name == name) return &row;
    }
    return nullptr;
}

void check_section(Loading& loading) {
    if (!loading.blueprint.find<Section>()->name) loading.refuse("section", R"(a section needs a "name")");
}

void start_section(World& world, Entity entity) {
    Section& section = *world.find<Section>(entity);
    if (const SectionSwitch* switched = switch_of(world, section.name)) section.on = switched->on;
    if (!section.on) world.despawn(entity);
}

}  // namespace

void add_sections(RulesBuilder& builder) {
    builder.component<Section>()
        .on_load<Section>(check_section)
        .on_start<Section>(start_section)
        .list<SectionSwitch>(1);
}

void reset_sections(World& world) { world.truncate<SectionSwitch>(0); }

}  // namespace detail

bool switch_section(World& world, Label name, bool on) {
    if (detail::SectionSwitch* switched = detail::switch_of(world, name)) {
        switched->on = on;
    } else if (!name || !world.append(detail::SectionSwitch{name, on})) {
        return false;
    }
    bool has_changed = false;
    if (!on) {
        for (auto [entity, section] : world.each<Section>())
            has_changed = (section.name == name && world.despawn(entity)) || has_changed;
        return has_changed;
    }
    const auto is_missing = [&](Entity entity) {
        const auto is_in_it = [&](Entity whole) {
            const auto* section = world.rules().find_initial<Section>(whole);
            return section != nullptr && section->name == name;
        };
        const bool is_chosen = !world.exists(entity) && detail::is_or_hangs_from(world.rules(), entity, is_in_it);
        has_changed = has_changed || is_chosen;
        return is_chosen;
    };
    world.renew_scene(std::cref(is_missing));
    return has_changed;
}

bool is_section_on(const World& world, Label name) {
    for (auto [entity, section] : world.each<Section>()) {
        if (section.name == name) return true;
    }
    return false;
}

}  // namespace fixstep
