#include <iostream>

#include <fixstep/cli/cli.hpp>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace fixstep {

Console Console::standard() {
    constexpr int stderr_descriptor = 2;
    return {std::cout, std::cerr, isatty(stderr_descriptor) != 0};
}

}  // namespace fixstep
