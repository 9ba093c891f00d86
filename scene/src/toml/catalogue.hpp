#pragma once

#include <map>
#include <vector>

#include <fixstep/core/format.hpp>
#include <fixstep/sim/schema.hpp>

namespace fixstep::detail {

/// Whether a type "x.y" has a single field y, and so is read from the key y of the table x. This keeps a large optional
/// field in a component that only the entities which set the key get.
inline bool is_annex(const Type& type) {
    return type.fields.size() == 1 && type.name.ends_with(formatted(".{}", type.fields.front().name));
}

/// Whether a table whose first key this is may be written as a name alone.
inline bool is_named_by(std::string_view first_key) { return first_key == "entity" || first_key == "name"; }

/// The declared types that a scene may fill in, by the key of the table that they are read from.
class Catalogue {
public:
    Catalogue(std::span<const TableInfo> tables, Role role);

    /// Returns the types that are read from the table `key`; none if the key is unknown.
    [[nodiscard]] std::span<const Type* const> find(std::string_view key) const;
    [[nodiscard]] std::vector<std::string_view> keys() const;

private:
    std::map<std::string_view, std::vector<const Type*>> types_;
};

}  // namespace fixstep::detail
