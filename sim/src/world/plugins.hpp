#pragma once

#include "world/rules_data.hpp"

/// A game's functions that a standard system calls, such as its own kind of gravity. Each kind of plugin is a struct
/// with a `static constexpr std::string_view name`.
namespace fixstep::detail {

template <class Plugin>
void add_plugin(RulesBuilder& builder, Plugin plugin) {
    Access::plugins(builder).emplace(Plugin::name, std::make_shared<const Plugin>(std::move(plugin)));
}

/// In the order in which they were added.
template <class Plugin, class Visit>
void for_each_plugin(const World& world, Visit visit) {
    const auto [first, last] = Access::data(world.rules()).plugins.equal_range(Plugin::name);
    for (auto entry = first; entry != last; ++entry) visit(*static_cast<const Plugin*>(entry->second.get()));
}

}  // namespace fixstep::detail
