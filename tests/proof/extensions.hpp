#pragma once

#include <fixstep/workloads/workloads.hpp>

namespace fixstep::proof {

inline constexpr std::string_view extensions_name = "extensions";

/// A game with a trajectory and a gravity field of its own, which no scene file of the fixstep command can have. Each
/// of its measures is above 0 only if one of them has acted.
workloads::Workload extensions();

}  // namespace fixstep::proof
