#pragma once

#include <string_view>

namespace fixstep::detail {

/// Takes the arguments of fail. It throws, or else the program aborts.
using FailureHandler = void (*)(std::string_view what, std::string_view subject);

/// Makes fail call a handler on this thread, or with null none. Returns the handler that was set before.
FailureHandler set_failure_handler(FailureHandler handler);

}  // namespace fixstep::detail
