#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <fixstep/core/bytes.hpp>
#include <fixstep/sim/rules.hpp>

namespace fixstep::detail {

/// The types and names that it takes to print a state or an input without the game's code. Files carry one, so that
/// they can be read by another game or a later version.
struct Glossary {
    struct SceneEntity {
        std::string name;
        std::uint32_t index;  ///< Of its handle.

        friend bool operator==(const SceneEntity&, const SceneEntity&) = default;
    };

    std::vector<TableInfo> tables;
    std::vector<std::vector<std::byte>> tunings;  ///< By table: the values that a tuning component's rows index.
    std::map<std::string, std::vector<std::string>, std::less<>> name_lists;
    std::vector<SceneEntity> entities;  ///< In the scene's order.
    std::shared_ptr<const void> types;  ///< Keeps alive the types that `tables` point to, if they were decoded.

    static std::shared_ptr<const Glossary> of(const Rules& rules);
    /// Returns null if the bytes are not a glossary, or it exceeds the limits.
    static std::shared_ptr<const Glossary> decode(std::span<const std::byte> bytes);
    [[nodiscard]] std::vector<std::byte> encode() const;

    /// By the name that its type declares.
    [[nodiscard]] TableId table(Role role, std::string_view name) const;
    /// Returns the name at `index` of a list of names, or "" if there is none.
    [[nodiscard]] std::string name(std::string_view list, std::int64_t index) const;
    /// The name of the entity of the scene that starts with this handle, or "".
    [[nodiscard]] std::string scene_name(Entity entity) const;
    /// Returns why the `declared` types don't match this glossary's, or none if they do. A type that only one side has
    /// does no harm.
    [[nodiscard]] std::optional<std::string> conflict(std::span<const TableInfo> declared) const;
    /// Whether this glossary's names, tuning values, choices and defaults agree with `own`, which must be of the same
    /// scene and have no conflict() with it.
    [[nodiscard]] bool is_true_to(const Glossary& own) const;

private:
    void index_entities();

    std::vector<std::uint32_t> by_index_;  ///< Indices into `entities`, in order of handle.
};

/// The digest that identifies a table in the state hash: of its role and name.
std::uint64_t table_digest(Role role, std::string_view declared_name);
/// The digest that identifies a table in a saved state: of its role, name and fields.
std::uint64_t layout_digest(const TableInfo& table);

}  // namespace fixstep::detail
