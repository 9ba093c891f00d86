#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include <fixstep/sim/builder.hpp>

/// Converts rows of one layout to rows of another, matching fields by name.
namespace fixstep::detail {

/// Writes the value T{} of this type to `bytes`. That is what the unused items of a list hold.
void reset_value(const Type& type, std::byte* bytes);

/// Returns the migration for a stored type, or null. That is the one with exactly its name and its fields; failing
/// that, the one that saves the most fields which would otherwise be dropped or refused.
const Migration* migration_for(const TypeHistory& history, const Layout& stored);

/// Returns the name that a stored type has now. `migration` is what migration_for has returned for it.
inline std::string_view present_name(const Layout& stored, const Migration* migration) {
    return migration != nullptr ? migration->present : stored.type().name;
}

/// Numbers may change their kind and width, and choices their order, as long as each value stays what it was.
class RowConversion {
public:
    /// All three arguments must outlive it. With a migration, a value that cannot be converted is left to the
    /// migration.
    RowConversion(const Layout& from, const Layout& to, const Migration* migration = nullptr);

    /// Fields that `from` lacks keep what `to` holds. The error names a field whose value cannot be carried over.
    [[nodiscard]] Result<> convert(const std::byte* from, std::byte* to) const;
    /// The same, on to a row of defaults.
    [[nodiscard]] Result<std::vector<std::byte>> convert(const std::byte* from) const;

    /// Whether each field is carried over by its name alone, so that converting back gives the same row.
    [[nodiscard]] bool is_reversible() const { return unmatched_ == 0 && misfit_.empty() && !has_migration(); }
    /// Whether the scalar of `from` at this path is carried over by its name, and no migration may have changed it.
    [[nodiscard]] bool keeps(std::string_view path) const;

private:
    struct Sequence;
    /// The scalars, arrays and lists that both have, in the whole row or in one item.
    struct Plan {
        std::vector<std::pair<const Leaf*, const Leaf*>> scalars;
        std::vector<Sequence> sequences;
    };
    struct Sequence {
        const Type* type;  ///< `type`, `offset` and `count` describe the layout `to`.
        std::uint32_t offset;
        const Leaf* count;  ///< Null for an array, as is `stored_count`.
        const Leaf* stored_count;
        std::uint32_t stored_capacity;
        std::vector<Plan> items;
    };
    /// A stored value that does not fit. The leaf is the present one: null for an array that is too short.
    using Misfit = std::pair<const Leaf*, std::string>;
    using Leaves = std::map<std::string_view, const Leaf*>;

    [[nodiscard]] bool has_migration() const { return migration_ != nullptr && migration_->finish; }
    /// Calls the migration on `to`, and removes from `misfits` those whose field it has written.
    Result<> migrate(const std::byte* from, std::byte* to, std::vector<Misfit>& misfits) const;
    void add(Plan& plan, const Type& type, const std::string& path, std::uint32_t offset);
    void add_sequence(Plan& plan, const Type& type, const std::string& path, std::uint32_t offset);
    [[nodiscard]] bool stores_inside(const std::string& path) const;
    void run(const Plan& plan, const std::byte* from, std::byte* to, std::vector<Misfit>& misfits) const;

    const Layout* from_;
    const Layout* to_;
    const Migration* migration_;
    Leaves stored_;
    Leaves present_;
    Plan plan_;
    std::size_t unmatched_;  ///< Scalars of `from` that `to` lacks.
    std::string misfit_;     ///< The path of the first field whose kinds in the two layouts are incompatible.
};

}  // namespace fixstep::detail
