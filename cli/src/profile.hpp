#pragma once

#include <fixstep/workloads/workloads.hpp>

namespace fixstep::cli {

/// Plays a workload, and says where the time of its ticks and the bytes of its state go, as text or as JSON.
std::string profile(const workloads::Workload& workload, const WorldOptions& options, bool as_json);

}  // namespace fixstep::cli
