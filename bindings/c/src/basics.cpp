#include <algorithm>
#include <cmath>

#include <fixstep/core/decimal.hpp>
#include <fixstep/core/math.hpp>

#include "handles.hpp"

namespace fixstep::c {
namespace {

/// Of a fixed size, so that it can also say that there is no memory.
std::array<char, 16384>& last_message() {
    thread_local std::array<char, 16384> message{};
    return message;
}

struct Callbacks {
    int running = 0;
    int reading = 0;
    std::vector<std::pair<void*, void (*)(void*)>> to_free;
};

Callbacks& callbacks() {
    thread_local Callbacks of_this_thread;
    return of_this_thread;
}

Fixed number(fxs_fixed raw) { return Fixed::from_raw(raw); }

}  // namespace

fxs_status report(fxs_status status, std::string_view message) noexcept {
    *std::copy_n(message.begin(), std::min(message.size(), last_message().size() - 1), last_message().begin()) = '\0';
    return status;
}

InCallback::InCallback() { ++callbacks().running; }
InCallback::~InCallback() { --callbacks().running; }

InReadingCallback::InReadingCallback() { ++callbacks().reading; }
InReadingCallback::~InReadingCallback() { --callbacks().reading; }
bool InReadingCallback::is_running() { return callbacks().reading != 0; }

void free_when_idle(void* handle, void (*destroy)(void*)) noexcept {
    if (callbacks().running == 0) return destroy(handle);
    // Without the memory to note it, it is never freed.
    attempt([&] { callbacks().to_free.emplace_back(handle, destroy); });
}

void free_what_waits() noexcept {
    Callbacks& own = callbacks();
    for (; own.running == 0 && !own.to_free.empty(); own.to_free.pop_back())
        own.to_free.back().second(own.to_free.back().first);
}

std::filesystem::path path_of(const char* utf8) {
    const std::string_view name = text(utf8);
    return std::u8string{name.begin(), name.end()};
}

}  // namespace fixstep::c

using namespace fixstep;
using namespace fixstep::c;

const char* fxs_error() { return last_message().data(); }
const char* fxs_version() { return FIXSTEP_VERSION; }

fxs_fixed fxs_mul(fxs_fixed a, fxs_fixed b) { return (number(a) * number(b)).raw(); }
fxs_fixed fxs_div(fxs_fixed a, fxs_fixed b) { return (number(a) / number(b)).raw(); }
fxs_fixed fxs_sqrt(fxs_fixed x) { return sqrt(number(x)).raw(); }
fxs_fixed fxs_sin(fxs_fixed angle) { return sin(number(angle)).raw(); }
fxs_fixed fxs_cos(fxs_fixed angle) { return cos(number(angle)).raw(); }
fxs_fixed fxs_atan2(fxs_fixed y, fxs_fixed x) { return atan2(number(y), number(x)).raw(); }

fxs_status fxs_length(const fxs_vec3* vector, fxs_fixed* length) {
    return guard([&] { given(length) = fixstep::length(from_c(given(vector))).raw(); });
}

fxs_status fxs_rotate(const fxs_quat* rotation, const fxs_vec3* vector, fxs_vec3* rotated) {
    return guard([&] { given(rotated) = to_c(rotate(from_c(given(rotation)), from_c(given(vector)))); });
}

fxs_status fxs_about(const fxs_vec3* axis, fxs_fixed degrees, fxs_quat* rotation) {
    return guard([&] { given(rotation) = to_c(Quat::about(from_c(given(axis)), Fixed::from_raw(degrees))); });
}

fxs_status fxs_parse(const char* text, fxs_fixed* value) {
    return guard([&] {
        const std::optional<Fixed> parsed = parse_fixed(c::text(text));
        if (!parsed) throw Failure{FXS_BAD_INPUT, in_quotes(text) + " is not a number that fits"};
        given(value) = parsed->raw();
    });
}

// Scaling by a power of two and rounding are both exact, so the result is the same on every machine.
fxs_fixed fxs_from_double(double value) {
    constexpr double end = 0x1p31;
    if (std::isnan(value)) return 0;
    if (std::abs(value) >= end) return value > 0 ? Fixed::highest().raw() : -Fixed::highest().raw();
    return std::llround(std::ldexp(value, Fixed::fraction_bits));
}

double fxs_to_double(fxs_fixed value) { return std::ldexp(static_cast<double>(value), -Fixed::fraction_bits); }

const char* fxs_bytes_data(const fxs_bytes* bytes) { return bytes == nullptr ? "" : bytes->content.c_str(); }
size_t fxs_bytes_size(const fxs_bytes* bytes) { return bytes == nullptr ? 0 : bytes->content.size(); }
void fxs_bytes_free(fxs_bytes* bytes) { delete bytes; }
