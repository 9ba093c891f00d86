#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include <fixstep/sim/world.hpp>

namespace fixstep::detail {

/// Steps the world, and returns one digest per system: of the state, queues and events just after that system ran.
/// `look` is also called after each system, with the system's index.
std::vector<std::uint64_t> probe_step(World& world, const Inputs& inputs,
                                      const std::function<void(std::size_t system)>& look = {});

}  // namespace fixstep::detail
