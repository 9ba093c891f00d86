#pragma once

#include <fixstep/sim/entity_set.hpp>
#include <fixstep/sim/views.hpp>

namespace fixstep::modules {

/// All rows of one component, by the index of their entity, for a system that works on a "word" of 64 entities at a
/// time. It stays valid for as long as its world. Static entities are not in it.
template <class T>
class Column {
public:
    explicit Column(const detail::RawColumn& raw) : raw_(raw) {}
    /// A column that can be written can also be read.
    operator Column<const T>() const requires(!std::is_const_v<T>) {  // NOLINT(google-explicit-constructor)
        return Column<const T>{raw_};
    }

    /// How many entities have the component.
    [[nodiscard]] std::uint32_t size() const { return raw_.table->size(); }
    [[nodiscard]] bool has(std::uint32_t index) const { return raw_.table->has(index); }
    [[nodiscard]] bool is_enabled(std::uint32_t index) const { return raw_.table->is_enabled(index); }
    /// The row must exist: see has().
    [[nodiscard]] T& operator[](std::uint32_t index) const { return raw_.at<T>(index); }
    /// The first index from `index` on that has a row, or no_index.
    [[nodiscard]] std::uint32_t next(std::uint32_t index) const { return raw_.table->next(index); }

    /// No entity from index 64 * words() on has a row.
    [[nodiscard]] std::uint32_t words() const { return raw_.table->words(); }
    /// A bit for each of the 64 entities from index 64 * word on.
    [[nodiscard]] std::uint64_t present_bits(std::uint32_t word) const { return raw_.table->present_bits(word); }
    [[nodiscard]] std::uint64_t enabled_bits(std::uint32_t word) const { return raw_.table->enabled_bits(word); }
    /// Returns the enabled bits whose rows pass the test. When few pass, it is much quicker than World::each.
    template <class Test>
    [[nodiscard]] std::uint64_t bits_where(std::uint32_t word, Test test) const {
        std::uint64_t passed = 0;
        const Column rows = *this;
        for_each_bit(word, enabled_bits(word), [&](std::uint32_t index) {
            if (test(rows[index])) [[unlikely]]
                passed |= std::uint64_t{1} << (index % 64);
        });
        return passed;
    }

    /// For a tuning component: whether the entity has a value of its own, which the rules don't hold.
    [[nodiscard]] bool has_own_value(std::uint32_t index) const { return raw_.table->own_rows().has(index); }
    [[nodiscard]] std::uint64_t own_bits(std::uint32_t word) const { return raw_.table->own_rows().word(word); }
    /// Calls `visit(index)` for each that has, in order.
    template <class Visit>
    void for_each_own_value(Visit visit) const {
        raw_.table->own_rows().for_each(visit);
    }
    /// For a tuning component: a number that changes with the entity's value, and is the same on every machine.
    [[nodiscard]] std::uint32_t value_digest(std::uint32_t index) const {
        const std::uint32_t place = value_indices()[index];
        return place != no_index ? place : static_cast<std::uint32_t>(raw_.table->hash_of_own_value(index));
    }
    /// For a tuning component: each entity's index into Rules::values, or no_index for a value of its own.
    [[nodiscard]] const std::uint32_t* value_indices() const {
        static_assert(type_of<std::remove_const_t<T>>.tuning);
        return detail::row_as<std::uint32_t>(raw_.table->row(0));
    }

private:
    detail::RawColumn raw_;
};

/// How an entity has moved in this tick, since any teleport. It is not state.
struct Travel {
    Vec3 way{};
    Quat first_rotation{};
};
FIXSTEP_RECORD(Travel, "travel", way, first_rotation);

}  // namespace fixstep::modules
