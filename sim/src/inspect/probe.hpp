#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include <fixstep/sim/world.hpp>

/// Looking into a world more closely than a game can, for sessions and their reports.
namespace fixstep::detail {

/// All of them, in the order in which they run.
std::span<const std::string> system_names(const Rules& rules);

/// Steps the world, and gives for each system a digest of the state, the queues and the events once it had run.
/// `look` is called at those moments too, with the system's place.
std::vector<std::uint64_t> probe_step(World& world, const Inputs& inputs,
                                      const std::function<void(std::size_t system)>& look = {});

/// What an entity is known by in every run in which it has the same cause, whichever slot it gets.
Key stable_key(const World& world, Entity entity);

}  // namespace fixstep::detail
