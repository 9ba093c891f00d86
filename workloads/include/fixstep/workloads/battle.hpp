#pragma once

#include <fixstep/workloads/workloads.hpp>

/// Two teams of armed bots among cover, on a field of 80 x 80 m.
namespace fixstep::workloads::battle {

Workload make(std::string name, std::uint32_t bots_a_side);

}  // namespace fixstep::workloads::battle
