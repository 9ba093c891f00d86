#pragma once

#include <cstring>
#include <deque>
#include <tuple>

#include "../fields.hpp"

/// An operation is a function of the library whose arguments and result have field tables. The C, C# and JavaScript
/// wrappers and the reference page are generated from those: see docs/development.md.
namespace fixstep::c {

/// The declared type that stands for a T which has no field table of its own. It converts to a T, or is made by a
/// static `of(const T&)`.
template <class T>
struct RecordOf {
    using Type = T;
};
template <class T>
using Record = typename RecordOf<std::remove_cvref_t<T>>::Type;

struct Parameter {
    std::string_view name;
    bool is_optional;
    std::optional<Layout> layout;  ///< None for text.

    /// Checks what the caller points to, and copies it into `value`, which has its defaults.
    void read(const void* given, void* value) const;
};

/// The caller's room for results.
class Results {
public:
    Results(void* room, std::size_t capacity) : room_(static_cast<std::byte*>(room)), capacity_(capacity) {}

    template <class T>
    void add(const T& value) {
        if constexpr (std::is_same_v<T, Entity>) {
            add(Key{to_c(value)});
        } else if constexpr (!std::is_same_v<T, Record<T>>) {
            add(Record<T>::of(value));
        } else {
            if (count_ < capacity_) std::memcpy(room_ + count_ * sizeof(T), &value, sizeof(T));
            ++count_;
        }
    }

    [[nodiscard]] std::size_t count() const { return count_; }

private:
    std::byte* room_;
    std::size_t capacity_;
    std::size_t count_ = 0;
};

enum class WorldUse : std::uint8_t { none, reads, changes };

struct Operation {
    std::string_view name{};
    std::string_view summary{};
    WorldUse world = WorldUse::none;
    std::vector<Parameter> parameters{};
    const Type* result = nullptr;  ///< Null if it gives nothing, or only a bool.
    bool gives_many = false;
    bool may_be_absent = false;  ///< It gives a bool or an optional.
    std::uint32_t id = 0;        ///< A digest of all the above but the summary, so that a stale wrapper is refused.
    /// Returns false for "absent".
    std::function<bool(const Operation&, fxs_world*, const void* const* arguments, Results&)> run{};
};

template <class T>
inline constexpr bool is_optional = false;
template <class T>
inline constexpr bool is_optional<std::optional<T>> = true;

template <class T>
void describe_result(Operation& operation) {
    if constexpr (std::is_same_v<T, bool>) {
        operation.may_be_absent = true;
    } else if constexpr (is_optional<T>) {
        operation.may_be_absent = true;
        describe_result<typename T::value_type>(operation);
    } else if constexpr (requires { std::declval<T>().begin(); }) {
        operation.gives_many = true;
        operation.result = &type_of<Record<decltype(*std::declval<T>().begin())>>;
    } else if constexpr (!std::is_void_v<T>) {
        operation.result = &type_of<Record<T>>;
    }
}

template <class T>
bool give(const T& result, Results& results) {
    if constexpr (std::is_same_v<T, bool>) {
        return result;
    } else if constexpr (is_optional<T>) {
        return result && give(*result, results);
    } else if constexpr (requires { result.begin(); }) {
        for (const auto& item : result) results.add(item);
        return true;
    } else {
        results.add(result);
        return true;
    }
}

template <class T>
std::remove_cvref_t<T> argument(const Parameter& parameter, const void* given) {
    if constexpr (std::is_same_v<T, std::string_view>) {
        return text(static_cast<const char*>(given));
    } else {
        Record<T> value{};
        parameter.read(given, &value);
        return value;
    }
}

template <class T>
const Type* type_of_argument() {
    if constexpr (std::is_same_v<T, std::string_view>) {
        return nullptr;
    } else {
        return &type_of<Record<T>>;
    }
}

class Operations {
public:
    /// Declares an operation. `function` may take a World first. `parameters` names its other arguments, as in
    /// "entity, options?": one with a "?" may be left out, and then has its type's defaults. It returns nothing, a
    /// bool, a value or a range of values, or an optional of the last two.
    template <class Function>
    void add(std::string_view name, std::string_view parameters, Function function, std::string_view summary) {
        add(Operation{.name = name, .summary = summary}, parameters, +function);
    }

    [[nodiscard]] const std::deque<Operation>& all() const { return all_; }
    [[nodiscard]] const Operation* find(std::uint32_t id) const;

private:
    template <class Result, class... Arguments>
    void add(Operation operation, std::string_view parameters, Result (*function)(World&, Arguments...)) {
        operation.world = WorldUse::changes;
        bind<Result, Arguments...>(std::move(operation), parameters, [function](fxs_world* world, auto&... values) {
            return function(writable(world), values...);
        });
    }
    template <class Result, class... Arguments>
    void add(Operation operation, std::string_view parameters, Result (*function)(const World&, Arguments...)) {
        operation.world = WorldUse::reads;
        bind<Result, Arguments...>(std::move(operation), parameters, [function](fxs_world* world, auto&... values) {
            return function(readable(world), values...);
        });
    }
    template <class Result, class... Arguments>
    void add(Operation operation, std::string_view parameters, Result (*function)(Arguments...)) {
        bind<Result, Arguments...>(std::move(operation), parameters,
                                   [function](fxs_world* /*none*/, auto&... values) { return function(values...); });
    }

    template <class Result, class... Arguments, class Call>
    void bind(Operation operation, std::string_view parameters, Call call) {
        describe_result<Result>(operation);
        operation.run = [call](const Operation& own, fxs_world* world, const void* const* given, Results& results) {
            return run<Result, Arguments...>(call, own, world, given, results, std::index_sequence_for<Arguments...>{});
        };
        insert(std::move(operation), parameters, {type_of_argument<Arguments>()...});
    }

    template <class Result, class... Arguments, class Call, std::size_t... Place>
    static bool run(const Call& call, [[maybe_unused]] const Operation& own, fxs_world* world,
                    [[maybe_unused]] const void* const* given, Results& results,
                    std::index_sequence<Place...> /*places*/) {
        [[maybe_unused]] std::tuple<std::remove_cvref_t<Arguments>...> values{
            argument<Arguments>(own.parameters[Place], given[Place])...};
        if constexpr (std::is_void_v<Result>) {
            call(world, std::get<Place>(values)...);
            return true;
        } else {
            return give(call(world, std::get<Place>(values)...), results);
        }
    }

    void insert(Operation operation, std::string_view parameters, std::initializer_list<const Type*> types);

    std::deque<Operation> all_;
    std::map<std::uint32_t, const Operation*> by_id_;
};

/// All that are declared.
const Operations& operations();

void declare_world_operations(Operations& all);
void declare_math_operations(Operations& all);

}  // namespace fixstep::c
