#include <fixstep/sim/sections.hpp>

#include "gameplay/combat/combat.hpp"
#include "gameplay/combat/rounds.hpp"

namespace fixstep {
namespace detail {
namespace {

struct Switching {
    static constexpr std::string_view name = "fixstep.sections";
    explicit Switching(const World& /*world*/) {}

    bool is_switching_on = false;  ///< Only within switch_section.
};

void check_section(Loading& loading) {
    if (!loading.blueprint.find<Section>()->name) loading.refuse("section", R"(a section needs a "name")");
}

void start_section(World& world, Entity entity) {
    Section& section = *world.find<Section>(entity);
    section.on = section.on || world.scratch<Switching>()->is_switching_on;
    if (!section.on) world.despawn(entity);
}

}  // namespace

void add_sections(RulesBuilder& builder) {
    builder.component<Section>().on_load<Section>(check_section).on_start<Section>(start_section).scratch<Switching>();
}

}  // namespace detail

bool switch_section(World& world, Label name, bool on) {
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
    bool& is_switching_on = world.scratch<detail::Switching>()->is_switching_on;
    is_switching_on = true;
    world.renew_scene(std::cref(is_missing));
    is_switching_on = false;
    return has_changed;
}

bool is_section_on(const World& world, Label name) {
    for (auto [entity, section] : world.each<Section>()) {
        if (section.name == name) return true;
    }
    return false;
}

}  // namespace fixstep
