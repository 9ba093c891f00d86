#pragma once

#include <fixstep/c/extensions.h>
#include <fixstep/c/session.h>

#include <new>
#include <span>
#include <string>

#include <fixstep/core/result.hpp>

/// Inside the C interface a failure is thrown, and each function turns it into a status.
namespace fixstep::c {

struct Failure {
    fxs_status status;
    std::string message;
};

/// Keeps the message for fxs_error.
fxs_status report(fxs_status status, std::string_view message) noexcept;

/// Marks the time in which the caller's own code runs inside one of our functions, which may be using any handle.
struct InCallback {
    InCallback();
    InCallback(const InCallback&) = delete;
    InCallback& operator=(const InCallback&) = delete;
    ~InCallback();
};

/// The same for code that is called in the middle of a system's work, and so must not change a world.
struct InReadingCallback : InCallback {
    InReadingCallback();
    InReadingCallback(const InReadingCallback&) = delete;
    InReadingCallback& operator=(const InReadingCallback&) = delete;
    ~InReadingCallback();

    static bool is_running();
};

/// At once, or from a callback, when the function that called that returns.
void free_when_idle(void* handle, void (*destroy)(void*)) noexcept;
void free_what_waits() noexcept;

template <class Handle>
void release(Handle* handle) noexcept {
    free_when_idle(handle, [](void* own) { delete static_cast<Handle*>(own); });
}

template <class Act>
fxs_status attempt(Act act) noexcept {
    try {
        if constexpr (std::is_void_v<decltype(act())>) {
            act();
            return FXS_OK;
        } else {
            return act();
        }
    } catch (const Failure& failure) {
        return report(failure.status, failure.message);
    } catch (const std::bad_alloc&) {
        return report(FXS_NO_MEMORY, "there is not enough memory");
    } catch (const std::exception& error) {
        return report(FXS_BAD_INPUT, error.what());
    } catch (...) {
        return report(FXS_BAD_ARGUMENT, "a callback has thrown");
    }
}

template <class Act>
fxs_status guard(Act act) noexcept {
    const fxs_status status = attempt(act);
    free_what_waits();
    return status;
}

inline void expect(bool holds, const char* otherwise, fxs_status status = FXS_BAD_ARGUMENT) {
    if (!holds) throw Failure{status, otherwise};
}

inline fxs_status unless_absent(bool is_there) { return is_there ? FXS_OK : FXS_ABSENT; }

template <class T>
T& given(T* pointer) {
    expect(pointer != nullptr, "an argument is null");
    return *pointer;
}

inline std::string_view text(const char* pointer) { return &given(pointer); }
inline std::string optional_text(const char* pointer) { return pointer == nullptr ? "" : pointer; }

template <class T>
std::span<T> items(T* pointer, std::size_t count) {
    expect(pointer != nullptr || count == 0, "an array is null");
    return {pointer, count};
}

/// Writes as many as fit, and counts them all.
template <class T>
class Filling {
public:
    Filling(T* array, std::size_t capacity, std::size_t* count)
        : room_(items(array, capacity)), count_(given(count) = 0) {}

    void add(const T& item) {
        if (count_ < room_.size()) room_[count_] = item;
        ++count_;
    }

private:
    std::span<T> room_;
    std::size_t& count_;
};

inline std::span<const std::byte> bytes_at(const void* pointer, std::size_t size) {
    return items(static_cast<const std::byte*>(pointer), size);
}

template <class T>
const T& item_at(std::span<const T> all, std::size_t place) {
    expect(place < all.size(), "the place is beyond the last");
    return all[place];
}

template <class T>
T value_of(Result<T> result, fxs_status status = FXS_BAD_INPUT) {
    if (!result) throw Failure{status, result.error().text()};
    return *std::move(result);
}

/// Hands a new object to the caller. `make` runs only once it is known that there is somewhere to put it.
template <class Handle, class Make>
fxs_status create(Handle** handle, Make make) noexcept {
    return guard([&] {
        Handle*& place = given(handle);
        place = new Handle(make());  // NOLINT(bugprone-unhandled-exception-at-new): guard has the handler
    });
}

}  // namespace fixstep::c
