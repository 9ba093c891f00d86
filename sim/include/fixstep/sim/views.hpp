#pragma once

#include <array>
#include <bit>
#include <iterator>
#include <tuple>
#include <utility>

#include <fixstep/core/table.hpp>
#include <fixstep/sim/entities.hpp>
#include <fixstep/sim/inputs.hpp>

/// The ranges that World::each and World::commands return.
namespace fixstep::detail {

/// Components that only the world may write, because it must know of each change, are const to everyone else.
template <class T>
using Writable = std::conditional_t<type_of<T>.tuning || is_one_of<T, Transform, Identity>, const T, T>;

/// One table as a view sees it.
struct RawColumn {
    const Table* table;
    const std::byte* tunings;  ///< The values that the rows of a tuning component index.

    template <class T>
    [[nodiscard]] T& at(std::uint32_t index) const {
        using Plain = std::remove_const_t<T>;
        const std::byte* rows = table->row(0);
        if constexpr (type_of<Plain>.tuning) {
            const std::uint32_t place = row_as<std::uint32_t>(rows)[index];
            if (place == Table::own) [[unlikely]]
                return *row_as<Plain>(table->own_value(index));
            return row_as<Plain>(tunings)[place];
        } else {
            return const_cast<T&>(row_as<Plain>(rows)[std::is_empty_v<Plain> ? 0 : index]);
        }
    }
};

template <class... Ts>
class Each {
public:
    using Columns = std::array<RawColumn, sizeof...(Ts)>;

    Each(const Table& identities, const Columns& columns) : identities_(&identities), columns_(columns) { seek(0); }

    [[nodiscard]] Each begin() const { return *this; }
    [[nodiscard]] std::default_sentinel_t end() const { return {}; }
    bool operator==(std::default_sentinel_t /*unused*/) const { return index_ == Table::none; }
    void operator++() { seek(index_ + 1); }
    std::tuple<Entity, Ts&...> operator*() const { return gather(std::index_sequence_for<Ts...>{}); }

private:
    template <std::size_t... Is>
    [[nodiscard]] std::tuple<Entity, Ts&...> gather(std::index_sequence<Is...> /*unused*/) const {
        const Entity entity{index_, row_as<Identity>(identities_->row(index_))->generation};
        return {entity, columns_[Is].template at<Ts>(index_)...};
    }

    /// Reads the bits afresh at each step, so that the loop's body may add and remove.
    void seek(std::uint32_t from) {
        for (; from / 64 < columns_[0].table->words(); from = (from / 64 + 1) * 64) {
            std::uint64_t bits = ~std::uint64_t{0} << (from % 64);
            for (const RawColumn& column : columns_) bits &= column.table->enabled_bits(from / 64);
            if (bits != 0) {
                index_ = from / 64 * 64 + static_cast<std::uint32_t>(std::countr_zero(bits));
                return;
            }
        }
        index_ = Table::none;
    }

    const Table* identities_;
    Columns columns_;
    std::uint32_t index_ = Table::none;
};

template <class T>
class Commands {
public:
    Commands(std::span<const Inputs::Command> all, TableId table) : rest_(all), table_(table) { seek(); }

    [[nodiscard]] Commands begin() const { return *this; }
    [[nodiscard]] std::default_sentinel_t end() const { return {}; }
    bool operator==(std::default_sentinel_t /*unused*/) const { return rest_.empty(); }
    void operator++() {
        rest_ = rest_.subspan(1);
        seek();
    }
    std::pair<std::uint32_t, const T&> operator*() const {
        return {rest_.front().player, std::is_empty_v<T> ? defaults_of<T> : *row_as<T>(rest_.front().row.data())};
    }

private:
    void seek() {
        while (!rest_.empty() && rest_.front().table != table_) rest_ = rest_.subspan(1);
    }

    std::span<const Inputs::Command> rest_;
    TableId table_;
};

}  // namespace fixstep::detail
