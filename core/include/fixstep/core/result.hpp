#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include <fixstep/core/require.hpp>

namespace fixstep {

/// One thing that is wrong with some input.
struct Problem {
    std::string file{};      ///< Empty if the input was not a file.
    std::uint64_t line = 0;  ///< From 1; 0 if there is none.
    std::string cause{};

    /// "file:line: cause".
    [[nodiscard]] std::string text() const;
};

/// Why something could not be loaded: one problem or more.
struct Error {
    std::vector<Problem> problems{};

    static Error of(std::string cause) { return {{Problem{{}, 0, std::move(cause)}}}; }
    static Error at(std::string file, std::uint64_t line, std::string cause) {
        return {{Problem{std::move(file), line, std::move(cause)}}};
    }

    /// One problem a line.
    [[nodiscard]] std::string text() const;
};

/// A value or the reason why there is none. Test it before you use it. `Result<>` only succeeds or fails.
template <class T = std::monostate>
class [[nodiscard]] Result {
public:
    Result() = default;
    Result(T value) : outcome_(std::move(value)) {}      // NOLINT(google-explicit-constructor)
    Result(Error error) : outcome_(std::move(error)) {}  // NOLINT(google-explicit-constructor)

    explicit operator bool() const { return outcome_.index() == 0; }

    T* operator->() { return checked(std::get_if<0>(&outcome_)); }
    const T* operator->() const { return checked(std::get_if<0>(&outcome_)); }
    T& operator*() & { return *operator->(); }
    const T& operator*() const& { return *operator->(); }
    T operator*() && { return std::move(*operator->()); }

    [[nodiscard]] const Error& error() const {
        const Error* error = std::get_if<1>(&outcome_);
        if (error == nullptr) fail("a Result that succeeded has no error");
        return *error;
    }

private:
    template <class Value>
    Value* checked(Value* value) const {
        if (value == nullptr) fail("a Result that failed was used: ", error().text());
        return value;
    }

    std::variant<T, Error> outcome_;
};

/// The text in double quotes, with control characters escaped and a long text cut short, for use in a message.
std::string in_quotes(std::string_view text);

/// `; did you mean "radius"?` for the known word nearest to a misspelt one, or nothing if none is near.
std::string suggestion(std::string_view word, std::span<const std::string_view> known);

}  // namespace fixstep
