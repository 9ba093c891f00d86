#pragma once

#include <string>

namespace fixstep::bench {

/// Such as "GNU 12.2.0, Release, avx2": all that a count of instructions depends on, beside the code.
std::string describe_build();
/// The processor, its threads and the system.
std::string describe_machine();

}  // namespace fixstep::bench
