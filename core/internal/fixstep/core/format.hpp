#pragma once

#include <string>

// A game may link another version of fmt, so the copy that fixstep compiles has a namespace of its own. It formats no
// floats, because core and sim must have no floating-point instruction.
#define FMT_BEGIN_NAMESPACE \
    namespace fmt {         \
    inline namespace for_fixstep {
#define FMT_END_NAMESPACE \
    }                     \
    }
#define FMT_USE_FLOAT 0
#define FMT_USE_DOUBLE 0
#define FMT_USE_LONG_DOUBLE 0
#include <fmt/core.h>

namespace fixstep {

/// fmt::vformat, compiled once.
std::string vformatted(fmt::string_view pattern, fmt::format_args arguments);

/// fmt::format, for messages.
template <class... Arguments>
std::string formatted(fmt::format_string<Arguments...> pattern, Arguments&&... arguments) {
    return vformatted(pattern, fmt::make_format_args(arguments...));
}

}  // namespace fixstep
