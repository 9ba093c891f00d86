#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <fixstep/core/type.hpp>

namespace fixstep {
namespace detail {
/// What a signature calls each Kind of scalar.
inline constexpr std::array<std::string_view, 9> scalar_words{"bool",  "int",    "uint",   "fixed", "axis",
                                                              "ticks", "entity", "choice", "name"};
}  // namespace detail

/// One scalar inside a row, however deeply it is nested.
struct Leaf {
    std::string path{};  ///< Such as "position.x", "slots[2]", or "slots.count" for the length of a list.
    const Type* type = nullptr;
    std::uint32_t offset = 0;
    std::int64_t low = 0;   ///< The least value that the type can represent, raw.
    std::int64_t high = 0;  ///< The greatest. A field of 64 bits can hold any pattern.
    std::optional<Range> range{};

    /// The raw value: units for a Fixed or an Axis, the ordinal of a choice, generation:index for an Entity.
    [[nodiscard]] std::int64_t read(const std::byte* row) const;
    void write(std::byte* row, std::int64_t raw) const;

    /// The nearest raw value that the type and the declared range both allow.
    [[nodiscard]] std::int64_t clamped(std::int64_t raw) const;
    /// A number in decimal, `true` or `false`, the name of a choice, or "index.generation" for an Entity.
    [[nodiscard]] std::string format(std::int64_t raw) const;
};

/// A field table flattened to its scalars: what hashing, checking, comparing and printing walk over.
class Layout {
public:
    explicit Layout(const Type& type);

    [[nodiscard]] const Type& type() const { return *type_; }
    /// In the order of their offsets. Padding is left out.
    [[nodiscard]] std::span<const Leaf> leaves() const { return leaves_; }
    [[nodiscard]] const Leaf* find(std::string_view path) const;

    /// Turns rows from this machine's byte order to little-endian, or back. Nothing to do on most machines.
    void swap_if_big_endian(std::byte* rows, std::size_t count) const;

    /// Why the bytes are no value of the type (a bool of 2, a list longer than its capacity), if they aren't.
    [[nodiscard]] std::optional<std::string> malformed(const std::byte* row) const;
    /// The first leaf that lies outside its declared range, if there is one.
    [[nodiscard]] const Leaf* out_of_range(const std::byte* row) const;
    /// Makes any bytes a well-formed row within the declared ranges.
    void clamp(std::byte* row) const;

    /// Every leaf's path and type as text. Two builds agree on a record if they agree on this.
    [[nodiscard]] std::string signature() const;

private:
    void flatten(const Type& type, const std::string& path, std::uint32_t offset, std::optional<Range> range);

    const Type* type_;
    std::vector<Leaf> leaves_;
    std::vector<std::uint32_t> padding_;  ///< The offset of each byte of it.
};

}  // namespace fixstep
