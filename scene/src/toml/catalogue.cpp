#include "toml/catalogue.hpp"

#include <fixstep/sim/internal/later_names.hpp>
#include <fixstep/sim/internal/paths.hpp>

namespace fixstep::detail {
namespace {

/// Whether all fields of these types are internal (written only by systems). A tag has no fields, and a scene may add
/// it.
bool all_internal(std::span<const Type* const> types) {
    bool any = false;
    for (const Type* type : types) {
        for (const Field& field : type->fields) {
            if (!field.internal) return false;
            any = any || field.type->kind != Kind::padding;
        }
    }
    return any;
}

}  // namespace

Catalogue::Catalogue(std::span<const TableInfo> tables, Role role) {
    for (const TableInfo& table : tables) {
        std::string_view key = scene_key(table.name());
        if (table.role != role || key == type_of<Transform>.name) continue;
        if (is_annex(table.type())) key = key.substr(0, key.rfind('.'));
        types_[key].push_back(&table.type());
    }
    for (auto& entry : types_) {
        const std::vector<const Type*> all = entry.second;
        std::erase_if(entry.second,
                      [&](const Type* type) { return is_annex(*type) && !is_scene_key(*type, type->fields[0], all); });
    }
    std::erase_if(types_, [](const auto& entry) { return all_internal(entry.second); });
}

std::span<const Type* const> Catalogue::find(std::string_view key) const {
    const auto found = types_.find(key);
    if (found == types_.end()) return {};
    return found->second;
}

std::vector<std::string_view> Catalogue::keys() const {
    std::vector<std::string_view> known;
    known.reserve(types_.size());
    for (const auto& entry : types_) known.push_back(entry.first);
    return known;
}

}  // namespace fixstep::detail
