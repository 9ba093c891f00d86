#pragma once

#include <fixstep/core/require.hpp>

/// States an invariant or a range. It is checked only with the option FIXSTEP_ASSERTIONS, as under the sanitizers. For
/// what must be checked in every build, there is `require`.
#ifdef FIXSTEP_ASSERTIONS
#define FIXSTEP_ASSERT(...) ::fixstep::require(__VA_ARGS__, __FILE__ ": an assertion failed: " #__VA_ARGS__)
#else
#define FIXSTEP_ASSERT(...) static_cast<void>(sizeof(!(__VA_ARGS__)))
#endif
