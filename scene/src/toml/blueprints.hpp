#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "toml/catalogue.hpp"
#include "toml/families.hpp"
#include "toml/fields.hpp"

namespace fixstep::detail {

/// Reads prefabs and entities into a scene. A faulty one, or one made from a faulty prefab, keeps its name and index
/// but gets no components, so that RulesBuilder::build can check the others without reporting it again.
class BlueprintReader {
public:
    BlueprintReader(std::span<const TableInfo> tables, Scene& scene, ScalarReader& scalars, References& references,
                    Findings& findings)
        : components_(tables, Role::component),
          scene_(&scene),
          scalars_(&scalars),
          references_(&references),
          findings_(&findings) {}

    /// Children come after all that have a heading, in each of the scene's two lists.
    void read(std::span<const Value> prefabs, std::span<const Value> entities);

private:
    enum class Progress : std::uint8_t { unread, waiting, sound, faulty };

    /// Adds a blueprint for each table and for each child, with its name alone.
    void add_blueprints(std::span<const Value> tables, bool are_prefabs);
    void add_family(const Value& table, Entity reference);
    [[nodiscard]] const Value* find_base(const Value& table) const;
    bool has_children(const Value& table);
    bool read_top(const Value& table, Entity reference);
    bool read_family(const Family& family);
    Blueprint& blueprint_at(Entity reference);
    std::optional<std::uint32_t> base_of(const Value& table);
    std::vector<std::uint32_t> unread_ancestry(std::span<const Value> prefabs, std::uint32_t first);
    bool read_keys(const Value& table, bool is_prefab, Blueprint& blueprint);
    bool inherit(const Value& table, Blueprint& blueprint);
    bool read_name(const Value& item, bool is_prefab, Blueprint& blueprint);
    bool read_component(const Value& item, bool is_prefab, Blueprint& blueprint, FieldReader& fields);

    Catalogue components_;
    Scene* scene_;
    ScalarReader* scalars_;
    References* references_;
    Findings* findings_;
    std::span<const Value> prefabs_;
    std::map<const Value*, bool> have_children_;  ///< Of prefabs, with what they inherit.
    std::map<const Value*, Family> families_;
    std::size_t bytes_ = 0;
    std::vector<Progress> progress_;  ///< One per prefab.
};

}  // namespace fixstep::detail
