#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <span>
#include <type_traits>

#include <fixstep/core/assert.hpp>

namespace fixstep::detail {

/// A vector of up to Capacity items, stored inline. Unlike a List it leaves its spare room uninitialised, so it costs
/// nothing to construct, and cannot be state.
template <class T, std::size_t Capacity>
class StaticVector {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    StaticVector() {}  // NOLINT(modernize-use-equals-default): that would let "{}" clear the room
    StaticVector(std::initializer_list<T> items) { append(items); }
    StaticVector(const StaticVector& other) { append(other); }
    StaticVector& operator=(const StaticVector& other) {
        if (this != &other) {
            clear();
            append(other);
        }
        return *this;
    }
    ~StaticVector() = default;

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] bool full() const { return size_ == Capacity; }
    T* data() { return reinterpret_cast<T*>(room_.data()); }
    [[nodiscard]] const T* data() const { return reinterpret_cast<const T*>(room_.data()); }
    T* begin() { return data(); }
    T* end() { return begin() + size_; }
    [[nodiscard]] const T* begin() const { return data(); }
    [[nodiscard]] const T* end() const { return begin() + size_; }
    T& operator[](std::size_t index) {
        FIXSTEP_ASSERT(index < size_);
        return begin()[index];
    }
    const T& operator[](std::size_t index) const {
        FIXSTEP_ASSERT(index < size_);
        return begin()[index];
    }

    /// This, add and append need room for what they add.
    void push_back(const T& item) {
        require(!full(), "a StaticVector has room for what is added");
        std::construct_at(begin() + size_++, item);
    }
    /// Appends an item for the caller to fill in.
    T& add() {
        FIXSTEP_ASSERT(!full());
        return *new (begin() + size_++) T;
    }
    void append(std::span<const T> items) {
        for (const T& item : items) push_back(item);
    }
    void clear() { size_ = 0; }

private:
    std::size_t size_ = 0;
    alignas(T) std::array<std::byte, sizeof(std::array<T, Capacity>)> room_;
};

}  // namespace fixstep::detail
