// CMakeLists.txt compiles this with FIELD set to a type, or with UNLISTED or SWAPPED, and looks for the compiler's
// refusal.
#include <fixstep/core/declare.hpp>

#ifndef FIELD
#define FIELD fixstep::Int64
#endif

struct Subject {
    fixstep::Fixed first;
    FIELD second;
#ifdef UNLISTED
    fixstep::Fixed third;
#endif
};
#ifdef SWAPPED
FIXSTEP_COMPONENT(Subject, "subject", second, first);
#else
FIXSTEP_COMPONENT(Subject, "subject", first, second);
#endif
