#pragma once

#include <vector>

#include "report/results.hpp"

namespace fixstep::bench {

struct Tables {
    std::string markdown;
    /// The checks of work, hashes and quality that failed. Missed targets, and overlaps of moving things, are only
    /// shown.
    std::vector<std::string> faults;
};

/// It has rows only for the benchmarks that ran.
Tables tabulate(const Results& results);

}  // namespace fixstep::bench
