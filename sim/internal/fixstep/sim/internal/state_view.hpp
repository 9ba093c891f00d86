#pragma once

#include <memory>
#include <string>
#include <vector>

#include <fixstep/core/result.hpp>
#include <fixstep/core/table.hpp>
#include <fixstep/sim/difference.hpp>

#include <fixstep/sim/internal/glossary.hpp>
#include <fixstep/sim/internal/stored_rows.hpp>

namespace fixstep::detail {

/// A copy of a state that can be read, and compared, without the game's code.
class StateView {
public:
    using Row = StoredRows::Row;

    /// Copies World::tables. `glossary` must be of that world's rules. Inside a step, `with_transients` adds the queues
    /// and the events.
    StateView(std::shared_ptr<const Glossary> glossary, std::span<const Table> tables, bool with_transients = false);
    /// Checks only as much of a snapshot as reading it takes.
    static Result<StateView> parse(std::shared_ptr<const Glossary> glossary, std::span<const std::byte> snapshot);

    [[nodiscard]] const Glossary& glossary() const { return *glossary_; }
    /// Returns a table's rows in order of index. Empty for TableId{}.
    [[nodiscard]] std::span<const Row> rows(TableId table) const;
    [[nodiscard]] const Row* find(TableId table, std::uint32_t index) const;
    /// Returns the row's bytes, in native byte order; for tuning, those of the value that the row indexes.
    [[nodiscard]] const std::byte* value(TableId table, const Row& row) const;
    /// A raw value, if there is such a table, row and field.
    [[nodiscard]] std::optional<std::int64_t> read(TableId table, std::uint32_t index, std::string_view path) const;

    /// The entity at this index, or else the last that was there.
    [[nodiscard]] Entity occupant(std::uint32_t index) const;
    /// As World::name.
    [[nodiscard]] std::string name(Entity entity) const;
    /// As format_value.
    [[nodiscard]] std::string format(const Leaf& leaf, const std::byte* row) const;

private:
    explicit StateView(std::shared_ptr<const Glossary> glossary);
    [[nodiscard]] std::optional<std::int64_t> identity(std::uint32_t index, const std::string& field) const;

    std::shared_ptr<const Glossary> glossary_;
    std::vector<StoredRows> tables_;
    TableId identities_;
    TableId vacancies_;
};

/// The handle that a leaf of Kind::entity reads as.
constexpr Entity entity_of_raw(std::int64_t raw) {
    return {static_cast<std::uint32_t>(raw), static_cast<std::uint32_t>(static_cast<std::uint64_t>(raw) >> 32)};
}

/// As fixstep::compare. Tables and fields are matched by name, so the two may be of different versions of a game.
std::vector<Difference> compare(const StateView& a, const StateView& b, std::size_t most = 100);

}  // namespace fixstep::detail
