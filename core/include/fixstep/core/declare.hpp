#pragma once

#include <array>
#include <cstddef>
#include <type_traits>

#include <fixstep/core/fix16.hpp>
#include <fixstep/core/transform.hpp>
#include <fixstep/core/type.hpp>
#include <fixstep/core/values.hpp>

/// Declares a struct's name and all of its fields, in order. Put it after the struct, in the same namespace.
/// A field with options goes in brackets:
///
///     FIXSTEP_RECORD(Shield, "shield", (strength, between(0, 100)), (hits, internal));
///
/// It serves for singletons, inputs, commands and events, and for structs inside any of them.
#define FIXSTEP_RECORD(Struct, name, ...) FIXSTEP_DETAIL_DECLARE(Struct, name, false, __VA_ARGS__)

/// FIXSTEP_RECORD for a component: each entity has its own copy, which is hashed every tick.
#define FIXSTEP_COMPONENT(Struct, name, ...) FIXSTEP_DETAIL_DECLARE(Struct, name, false, __VA_ARGS__)

/// FIXSTEP_RECORD for a component that seldom changes. The state holds only the index of a value in the rules,
/// until World::set gives an entity a value of its own.
#define FIXSTEP_TUNING(Struct, name, ...) FIXSTEP_DETAIL_DECLARE(Struct, name, true, __VA_ARGS__)

/// Names the values of an enum class, which count from 0: `FIXSTEP_CHOICE(Aim, "rate", "absolute");`
#define FIXSTEP_CHOICE(Enum, ...)                                  \
    [[maybe_unused]] constexpr auto fixstep_choices(const Enum*) { \
        return std::to_array<std::string_view>({__VA_ARGS__});     \
    }                                                              \
    static_assert(sizeof(Enum) <= 4, "a choice has at most 32 bits")

#define FIXSTEP_DETAIL_DECLARE(Struct, name, tuning, ...)                                    \
    [[maybe_unused]] constexpr auto fixstep_declaration(const Struct*) {                     \
        using Self [[maybe_unused]] = Struct;                                                \
        using namespace ::fixstep::field_options;                                            \
        return ::fixstep::detail::declare(name, tuning FIXSTEP_DETAIL_FIELDS(__VA_ARGS__));  \
    }                                                                                        \
    static_assert(std::is_trivially_copyable_v<Struct> && std::is_standard_layout_v<Struct>, \
                  #Struct " must be a plain struct");                                        \
    static_assert(::fixstep::detail::covers<Struct>(), #Struct " must list every field in order and have no gaps")

// Applies FIXSTEP_DETAIL_FIELD to each of up to 85 arguments, by rescanning a deferred call.
#define FIXSTEP_DETAIL_FIELDS(...) __VA_OPT__(FIXSTEP_DETAIL_SCAN_64(FIXSTEP_DETAIL_NEXT(__VA_ARGS__)))
#define FIXSTEP_DETAIL_NEXT(first, ...)                  \
    , FIXSTEP_DETAIL_APPLY(FIXSTEP_DETAIL_UNWRAP(first)) \
          __VA_OPT__(FIXSTEP_DETAIL_AGAIN FIXSTEP_DETAIL_CALL(__VA_ARGS__))
#define FIXSTEP_DETAIL_AGAIN() FIXSTEP_DETAIL_NEXT
#define FIXSTEP_DETAIL_CALL ()
#define FIXSTEP_DETAIL_SCAN_64(...) \
    FIXSTEP_DETAIL_SCAN_16(FIXSTEP_DETAIL_SCAN_16(FIXSTEP_DETAIL_SCAN_16(FIXSTEP_DETAIL_SCAN_16(__VA_ARGS__))))
#define FIXSTEP_DETAIL_SCAN_16(...) \
    FIXSTEP_DETAIL_SCAN_4(FIXSTEP_DETAIL_SCAN_4(FIXSTEP_DETAIL_SCAN_4(FIXSTEP_DETAIL_SCAN_4(__VA_ARGS__))))
#define FIXSTEP_DETAIL_SCAN_4(...) \
    FIXSTEP_DETAIL_SCAN(FIXSTEP_DETAIL_SCAN(FIXSTEP_DETAIL_SCAN(FIXSTEP_DETAIL_SCAN(__VA_ARGS__))))
#define FIXSTEP_DETAIL_SCAN(...) __VA_ARGS__

// Takes the brackets, if there are any, off an argument: either way a marker comes first, and is pasted away.
#define FIXSTEP_DETAIL_UNWRAP(argument) FIXSTEP_DETAIL_UNMARK(FIXSTEP_DETAIL_MARK argument)
#define FIXSTEP_DETAIL_MARK(...) FIXSTEP_DETAIL_MARK __VA_ARGS__
#define FIXSTEP_DETAIL_UNMARK(...) FIXSTEP_DETAIL_PASTE(__VA_ARGS__)
#define FIXSTEP_DETAIL_PASTE(...) FIXSTEP_DETAIL_NO_##__VA_ARGS__
#define FIXSTEP_DETAIL_NO_FIXSTEP_DETAIL_MARK

#define FIXSTEP_DETAIL_APPLY(...) FIXSTEP_DETAIL_FIELD(__VA_ARGS__)
#define FIXSTEP_DETAIL_FIELD(member, ...)      \
    (::fixstep::detail::Listed<&Self::member>{ \
        ::fixstep::detail::field<decltype(Self::member)>(#member, offsetof(Self, member) __VA_OPT__(, ) __VA_ARGS__)})

namespace fixstep {
namespace field_options {

/// Scenes are refused, and inputs clamped, outside this range.
constexpr Range between(Fixed low, Fixed high) { return {low, high}; }

/// A field that systems keep, which a scene cannot set.
struct Internal {};
inline constexpr Internal internal;

/// A field of an input that a session predicts to be at its default, and not as it was last held.
struct PredictedAsZero {};
inline constexpr PredictedAsZero predicted_as_zero;

}  // namespace field_options

/// A struct that has been declared with FIXSTEP_RECORD, FIXSTEP_COMPONENT or FIXSTEP_TUNING.
template <class T>
concept Declared = requires(const T* pointer) {
    fixstep_declaration(pointer);
};

namespace detail {

template <class T>
constexpr Type describe();

}  // namespace detail

/// The field table of T.
template <class T>
inline constexpr Type type_of = detail::describe<T>();

namespace detail {

/// A field, with its member in the type for the sake of GapAfter.
template <auto Member>
struct Listed {
    Field field;
};

template <auto... Members>
struct Declaration {
    std::string_view name;
    bool tuning;
    std::array<Field, sizeof...(Members)> fields;
};

template <auto... Members>
constexpr Declaration<Members...> declare(std::string_view name, bool tuning, Listed<Members>... listed) {
    return {name, tuning, {listed.field...}};
}

constexpr void set_option(Field& field, Range range) { field.range = std::optional{range}; }
constexpr void set_option(Field& field, field_options::Internal /*unused*/) { field.internal = true; }
constexpr void set_option(Field& field, field_options::PredictedAsZero /*unused*/) { field.predicted_as_zero = true; }

template <class T, class... Options>
constexpr Field field(std::string_view name, std::size_t offset, Options... options) {
    Field made{name, &type_of<T>, static_cast<std::uint32_t>(offset), std::nullopt, type_of<T>.kind == Kind::padding};
    (set_option(made, options), ...);
    return made;
}

template <class T>
inline constexpr std::uint32_t size_of = std::is_empty_v<T> ? 0 : sizeof(T);

template <class T>
inline constexpr auto declaration_of = fixstep_declaration(static_cast<const T*>(nullptr));

/// The first place where the listed fields do not follow each other, or do not reach the end of their struct.
struct Mismatch {
    std::size_t fields_before = 0;
    std::int64_t bytes = 0;  ///< Negative if fields are out of order, and 0 if there is no such place.
};

template <class T>
constexpr Mismatch first_mismatch() {
    std::size_t count = 0;
    std::int64_t end = 0;
    for (const Field& listed : declaration_of<T>.fields) {
        if (listed.offset != end) return {count, listed.offset - end};
        end += listed.type->size;
        ++count;
    }
    return {count, size_of<T> - end};
}

/// The compiler's error shows the arguments: the field, and the padding that is missing after it.
template <auto Member, class Missing>
struct GapAfter {
    static_assert(std::is_void_v<GapAfter<Member, Missing>>,
                  "a struct must list every field, in order, and have no gaps: if none is missing or out of order, add "
                  "the Padding that GapAfter shows, after the "
                  "field that it shows");
};

template <std::size_t Index, std::size_t Bytes, auto First, auto... Others>
constexpr void report_gap(const Declaration<First, Others...>* /*unused*/) {
    if constexpr (Index == 0) {
        static_cast<void>(sizeof(GapAfter<First, Padding<Bytes>>));
    } else {
        report_gap<Index - 1, Bytes>(static_cast<const Declaration<Others...>*>(nullptr));
    }
}

template <class T>
constexpr bool covers() {
    constexpr Mismatch found = first_mismatch<T>();
    if constexpr (found.bytes > 0 && found.fields_before > 0) {
        report_gap<found.fields_before - 1, std::size_t{found.bytes}>(&declaration_of<T>);
        return true;  // One error is enough.
    }
    return found.bytes == 0;
}

template <class T>
inline constexpr auto choices_of = fixstep_choices(static_cast<const T*>(nullptr));
template <class T>
inline constexpr T defaults_of{};

template <class T, class... Others>
inline constexpr bool is_one_of = (std::is_same_v<T, Others> || ...);

template <class T>
constexpr Kind scalar_kind() {
    if (std::is_same_v<T, bool>) return Kind::boolean;
    if (is_one_of<T, std::int8_t, std::int16_t, std::int32_t, Int64>) return Kind::signed_integer;
    if (is_one_of<T, std::uint8_t, std::uint16_t, std::uint32_t, Key>) return Kind::unsigned_integer;
    if (std::is_same_v<T, Fixed>) return Kind::fixed;
    if (std::is_same_v<T, Axis>) return Kind::axis;
    if (std::is_same_v<T, Ticks>) return Kind::ticks;
    if (std::is_same_v<T, Entity>) return Kind::entity;
    return Kind::record;
}

template <class T>
constexpr Type describe_plain(const T* /*unused*/) {
    static_assert(scalar_kind<T>() != Kind::record,
                  "a field cannot be a pointer, a float, a size_t, another built-in of 64 bits (use Int64) or an "
                  "undeclared struct or enum");
    return {.kind = scalar_kind<T>(), .size = sizeof(T)};
}
template <std::size_t Size>
constexpr Type describe_plain(const Padding<Size>* /*unused*/) {
    return {.kind = Kind::padding, .size = Size};
}
template <class T, std::size_t Count>
constexpr Type describe_plain(const std::array<T, Count>* /*unused*/) {
    return {.kind = Kind::array, .size = Count * size_of<T>, .item = &type_of<T>, .count = Count};
}
template <class T, std::size_t Capacity>
constexpr Type describe_plain(const List<T, Capacity>* /*unused*/) {
    constexpr std::size_t size = sizeof(typename List<T, Capacity>::Count) + Capacity * size_of<T>;
    static_assert(sizeof(List<T, Capacity>) == size, "a List's items must fill a multiple of 4 bytes");
    return {.kind = Kind::list, .size = size, .item = &type_of<T>, .count = Capacity};
}

template <class T>
constexpr Type describe() {
    if constexpr (Declared<T>) {
        return {.name = declaration_of<T>.name,
                .size = size_of<T>,
                .fields = declaration_of<T>.fields,
                .defaults = &defaults_of<T>,
                .tuning = declaration_of<T>.tuning};
    } else if constexpr (requires(const T* pointer) { fixstep_choices(pointer); }) {
        return {.kind = Kind::choice, .size = sizeof(T), .choices = choices_of<T>};
    } else if constexpr (requires { T::names; }) {
        return {.name = T::names, .kind = Kind::name, .size = sizeof(T)};
    } else {
        return describe_plain(static_cast<const T*>(nullptr));
    }
}

}  // namespace detail

FIXSTEP_RECORD(Vec3, "vec3", x, y, z);
FIXSTEP_RECORD(Quat, "quat", x, y, z, w);
FIXSTEP_COMPONENT(Transform, "transform", position, rotation);

}  // namespace fixstep
