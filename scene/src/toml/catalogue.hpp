#pragma once

#include <map>
#include <vector>

#include <fixstep/core/format.hpp>
#include <fixstep/sim/schema.hpp>

namespace fixstep::detail {

/// A type "x.y" whose only field is y is the key y of the table x. It is large, so only those that use it have one.
inline bool is_annex(const Type& type) {
    return type.fields.size() == 1 && type.name.ends_with(formatted(".{}", type.fields.front().name));
}

/// The declared types that a scene may fill in, by the key of the table that they are read from.
class Catalogue {
public:
    Catalogue(std::span<const TableInfo> tables, Role role);

    /// Empty if the key is unknown.
    [[nodiscard]] std::span<const Type* const> find(std::string_view key) const;
    [[nodiscard]] std::vector<std::string_view> keys() const;

private:
    std::map<std::string_view, std::vector<const Type*>> types_;
};

}  // namespace fixstep::detail
