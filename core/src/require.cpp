#include <fixstep/core/require.hpp>

#include <cstdio>
#include <cstdlib>
#include <utility>

#include <fixstep/core/internal/failure.hpp>

namespace fixstep {
namespace {

thread_local detail::FailureHandler failure_handler = nullptr;

}  // namespace

detail::FailureHandler detail::set_failure_handler(FailureHandler handler) {
    return std::exchange(failure_handler, handler);
}

void fail(std::string_view what, std::string_view subject) {
    if (failure_handler != nullptr) failure_handler(what, subject);
    for (const std::string_view piece : {std::string_view{"fixstep: "}, what, subject, std::string_view{"\n"}}) {
        if (!piece.empty()) std::fwrite(piece.data(), 1, piece.size(), stderr);
    }
    std::abort();
}

}  // namespace fixstep
