#include <fixstep/core/require.hpp>

#include <cstdio>
#include <cstdlib>

namespace fixstep {

void fail(std::string_view what, std::string_view subject) {
    for (const std::string_view piece : {std::string_view{"fixstep: "}, what, subject, std::string_view{"\n"}}) {
        if (!piece.empty()) std::fwrite(piece.data(), 1, piece.size(), stderr);
    }
    std::abort();
}

}  // namespace fixstep
