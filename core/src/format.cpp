#define FMT_HEADER_ONLY
#include <fixstep/core/format.hpp>

#include <fmt/format.h>

namespace fixstep {

std::string vformatted(fmt::string_view pattern, fmt::format_args arguments) {
    return fmt::vformat(pattern, arguments);
}

}  // namespace fixstep
