#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include <fixstep/sim/world.hpp>

namespace fixstep::detail {

/// Steps the world, and gives for each system a digest of the state, the queues and the events once it had run.
/// `look` is called at those moments too, with the system's place.
std::vector<std::uint64_t> probe_step(World& world, const Inputs& inputs,
                                      const std::function<void(std::size_t system)>& look = {});

}  // namespace fixstep::detail
