#pragma once

#include <cstdint>
#include <cstdlib>

namespace fixstep {

/// As many as the environment variable says, or else the usual number.
inline std::uint64_t seeds_to_try(const char* variable, std::uint64_t usual) {
    const char* wanted = std::getenv(variable);
    return wanted != nullptr ? std::strtoull(wanted, nullptr, 10) : usual;
}

}  // namespace fixstep
