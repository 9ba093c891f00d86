#pragma once

#include <string>
#include <vector>

#include <fixstep/core/declare.hpp>

/// The keys that a scene may set, derived from the field tables.
namespace fixstep::cli {

struct SceneKey {
    std::string_view name;
    const Type* type;
    const std::byte* initial;  ///< The key's default value.
    std::optional<Range> range;
    const Type* owner = nullptr;  ///< The record type that has this field.

    /// Returns the key that describes one item of this array or list.
    [[nodiscard]] SceneKey item() const {
        return {name, type->item, static_cast<const std::byte*>(type->item->defaults), range};
    }
    template <Declared T>
    [[nodiscard]] bool is() const {
        return type->kind == Kind::record && type->name == type_of<T>.name;
    }
};

/// The fields of these records that a scene may set.
std::vector<SceneKey> keys_of(std::span<const Type* const> records);
/// Likewise, the fields of a key whose type is a record.
std::vector<SceneKey> keys_of(const SceneKey& record);

/// Returns the values that a choice key accepts.
std::vector<std::string_view> choices_of(const SceneKey& key);

/// Returns the default, valid as TOML and as JSON. Empty for a table, a name, a rotation, or a nonzero duration.
std::string default_of(const SceneKey& key);

/// Returns the minimum and maximum as text. A bound is empty if only the type's size imposes it.
std::pair<std::string, std::string> bounds_of(const SceneKey& key);

}  // namespace fixstep::cli
