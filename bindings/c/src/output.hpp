#pragma once

#include <fstream>
#include <sstream>

#include <fixstep/core/format.hpp>
#include "file/source.hpp"
#include "handles.hpp"

namespace fixstep::c {

/// A file, or with null for its path, memory.
inline std::unique_ptr<std::ostream> open_output(const char* path) {
    if (path == nullptr) return std::make_unique<std::ostringstream>();
    errno = 0;
    auto file = std::make_unique<std::ofstream>(path_of(path), std::ios::binary);
    if (!*file) throw Failure{FXS_BAD_INPUT, formatted("{}: cannot write the file{}", path, detail::system_cause())};
    return file;
}

}  // namespace fixstep::c
