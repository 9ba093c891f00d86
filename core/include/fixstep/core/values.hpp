#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include <fixstep/core/require.hpp>

/// The types that a declared field may have, beside numbers, vectors, bool, enums and other records.
namespace fixstep {

/// A handle to an entity. It goes stale, and stays harmless, when the entity despawns.
struct Entity {
    std::uint32_t index = 0;
    std::uint32_t generation = 0;  ///< 0 for no entity.

    constexpr explicit operator bool() const { return generation != 0; }
    friend constexpr auto operator<=>(Entity, Entity) = default;
};

/// A duration in whole ticks. A scene gives it in seconds.
struct Ticks {
    std::int64_t count = 0;

    friend constexpr auto operator<=>(Ticks, Ticks) = default;
};

/// A field of 64 bits. The built-in types of that size are refused, because one of them is size_t.
struct Int64 {
    std::int64_t value = 0;

    friend constexpr auto operator<=>(Int64, Int64) = default;
};

/// A field of 64 bits that names something, such as a seed or a hash.
struct Key {
    std::uint64_t value = 0;

    friend constexpr auto operator<=>(Key, Key) = default;
};

/// Fills, with zeros, a gap that the compiler would leave in a record.
template <std::size_t Size>
class Padding {
public:
    friend constexpr bool operator==(const Padding&, const Padding&) = default;

private:
    std::array<std::uint8_t, Size> zeros_{};
};

/// Up to Capacity items. Unused ones are always T{}, so that equal lists have equal bytes.
template <class T, std::size_t Capacity>
class List {
public:
    /// As wide as it must be for no gap to follow it.
    using Count = std::conditional_t<sizeof(T) % 8 == 0, std::uint64_t, std::uint32_t>;

    [[nodiscard]] constexpr std::size_t size() const { return static_cast<std::size_t>(count_); }
    [[nodiscard]] constexpr bool empty() const { return count_ == 0; }
    constexpr T* begin() { return items_.data(); }
    constexpr T* end() { return items_.data() + size(); }
    [[nodiscard]] constexpr const T* begin() const { return items_.data(); }
    [[nodiscard]] constexpr const T* end() const { return items_.data() + size(); }
    constexpr T& operator[](std::size_t index) { return items_[checked(index)]; }
    constexpr const T& operator[](std::size_t index) const { return items_[checked(index)]; }

    /// False if the list is full.
    constexpr bool push_back(const T& item) {
        if (size() == Capacity) return false;
        items_[static_cast<std::size_t>(count_++)] = item;
        return true;
    }
    /// Keeps the order of the others.
    constexpr void erase(std::size_t index) {
        for (std::size_t i = checked(index) + 1; i < size(); ++i) items_[i - 1] = items_[i];
        items_[static_cast<std::size_t>(--count_)] = T{};
    }
    constexpr void clear() { *this = {}; }

    friend constexpr bool operator==(const List&, const List&) = default;

private:
    [[nodiscard]] constexpr std::size_t checked(std::size_t index) const {
        require(index < size(), "a List's index is below its size");
        return index;
    }

    Count count_ = 0;
    std::array<T, Capacity> items_{};
};

}  // namespace fixstep
