#pragma once

#include "world/plugins.hpp"

/// Working memory for a standard system, taken when a world is made. What it keeps from tick to tick may spare work,
/// but never change a result. Each kind is a struct with a `static constexpr std::string_view name`.
namespace fixstep::detail {

struct ScratchPlugin {
    static constexpr std::string_view name = "scratch";
    std::string_view type;
    std::function<std::shared_ptr<void>(const World&)> make;
};

/// Scratch has a constructor from a World that has no entities yet. A world whose rules hold no value of the tuning
/// component NeededBy gets none.
template <class Scratch, Declared NeededBy>
void add_scratch(RulesBuilder& builder) {
    add_plugin(builder, ScratchPlugin{Scratch::name, [](const World& world) -> std::shared_ptr<void> {
                                          const RulesData& data = Access::data(world.rules());
                                          const TableId table = data.map.get<Role::component, NeededBy>();
                                          if (data.tunings[table.index].indices.empty()) return nullptr;
                                          return std::make_shared<Scratch>(world);
                                      }});
}

/// Null if the world has none.
template <class Scratch>
Scratch* scratch(World& world) {
    for (const auto& [name, memory] : Access::scratch(world)) {
        if (name == Scratch::name) return static_cast<Scratch*>(memory.get());
    }
    return nullptr;
}

}  // namespace fixstep::detail
