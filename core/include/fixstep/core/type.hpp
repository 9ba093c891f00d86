#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include <fixstep/core/fixed.hpp>

/// Field tables: run-time data that describes components, inputs, commands and events alike.
namespace fixstep {

enum class Kind : std::uint8_t {
    boolean,
    signed_integer,
    unsigned_integer,
    fixed,
    axis,
    ticks,
    entity,
    choice,   ///< An enum whose values count from 0.
    name,     ///< An index of 32 bits into one of the lists of names in the rules: the one that Type::name gives.
    padding,  ///< Bytes that are always zero.
    record,
    array,
    list,  ///< A count, then `count` items of which that many are used.
};

/// The values that a scene or an input may give to a field, or to each number inside it. Both ends are included.
struct Range {
    Fixed low{};
    Fixed high{};
};

struct Type;

struct Field {
    std::string_view name{};
    const Type* type = nullptr;
    std::uint32_t offset = 0;
    std::optional<Range> range{};
    bool internal = false;           ///< Kept by systems; a scene cannot set it.
    bool predicted_as_zero = false;  ///< Of an input: until it arrives, it is taken to be at its default, not as held.
};

struct Type {
    std::string_view name{};  ///< Of a record. Types are told apart by it, never by the compiler.
    Kind kind = Kind::record;
    std::uint32_t size = 0;
    std::span<const Field> fields{};              ///< Of a record, in the order of their offsets, with no gaps.
    const void* defaults = nullptr;               ///< Of a record: `size` bytes.
    const Type* item = nullptr;                   ///< Of an array or a list.
    std::uint32_t count = 0;                      ///< Of an array; the capacity of a list.
    std::span<const std::string_view> choices{};  ///< Of a choice.
    bool tuning = false;                          ///< A component whose values are frozen in the rules.

    /// Where the items of an array or a list begin. A list's count fills the bytes before.
    [[nodiscard]] constexpr std::uint32_t items_offset() const { return size - count * item->size; }
};

}  // namespace fixstep
