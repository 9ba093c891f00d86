#pragma once

#include <string>
#include <vector>

#include <fixstep/core/declare.hpp>

/// What a scene may say, read from the field tables.
namespace fixstep::cli {

struct SceneKey {
    std::string_view name;
    const Type* type;
    const std::byte* initial;  ///< Its default.
    std::optional<Range> range;
    const Type* owner = nullptr;  ///< The record that it is a field of.

    /// What one item of an array or a list is.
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
/// The same for a record that is itself a key.
std::vector<SceneKey> keys_of(const SceneKey& record);

/// The words that a key of a choice may be.
std::vector<std::string_view> choices_of(const SceneKey& key);

/// As TOML and JSON both write it. Empty for a table, a name, a rotation, or a duration other than 0.
std::string default_of(const SceneKey& key);

/// The least and the greatest number. Either is empty if only the size of the type bounds it.
std::pair<std::string, std::string> bounds_of(const SceneKey& key);

}  // namespace fixstep::cli
