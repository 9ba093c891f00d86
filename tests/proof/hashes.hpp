#pragma once

#include "kit.hpp"

namespace fixstep::proof {

/// Writes a scene's hashes into the kit: of all its ticks, or of as many as CI has time for.
Result<> write_hashes(const Kit& kit, const std::string& name, bool trimmed);

struct Trial {
    Search search = Search::fastest;
    std::uint32_t threads = 1;
    bool broken = false;  ///< Plants the least fault that there is, to show that it would be found.
};

/// Runs a scene for as long as the kit has hashes, and gives the number of ticks. The error names the first bad one.
Result<std::int64_t> compare_hashes(const Kit& kit, const std::string& name, const Trial& trial);

}  // namespace fixstep::proof
