#pragma once

#include <vector>

#include <fixstep/core/assert.hpp>

namespace fixstep::detail {

/// A vector of large items that is refilled in each tick. Growing it doesn't reset the items, which keep an earlier
/// tick's values, so that the thread that fills an item is the first to touch its memory.
template <class T>
class ReusedVector {
public:
    using value_type = T;

    void reserve(std::size_t capacity) { items_.reserve(capacity); }
    void resize(std::size_t size) {
        FIXSTEP_ASSERT(size <= items_.capacity());
        if (size > items_.size()) items_.resize(size);
        size_ = size;
    }
    T& add() {
        resize(size_ + 1);
        return items_[size_ - 1];
    }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    T* data() { return items_.data(); }
    [[nodiscard]] const T* data() const { return items_.data(); }
    T* begin() { return items_.data(); }
    T* end() { return begin() + size_; }
    [[nodiscard]] const T* begin() const { return items_.data(); }
    [[nodiscard]] const T* end() const { return begin() + size_; }
    T& operator[](std::size_t index) {
        FIXSTEP_ASSERT(index < size_);
        return items_[index];
    }
    const T& operator[](std::size_t index) const {
        FIXSTEP_ASSERT(index < size_);
        return items_[index];
    }

private:
    std::vector<T> items_;
    std::size_t size_ = 0;
};

}  // namespace fixstep::detail
