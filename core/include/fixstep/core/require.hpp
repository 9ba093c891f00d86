#pragma once

#include <string_view>

namespace fixstep {

/// Prints "fixstep: <what><subject>" to stderr and aborts. For mistakes in the program, never for bad data.
[[noreturn]] void fail(std::string_view what, std::string_view subject = {});

/// States an invariant. It is checked in every build: carrying on without it would desync.
constexpr void require(bool holds, const char* invariant) {
    if (!holds) [[unlikely]] {
        fail(invariant);
    }
}

}  // namespace fixstep
