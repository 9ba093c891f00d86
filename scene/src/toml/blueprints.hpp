#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "toml/catalogue.hpp"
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

    /// Call this before read_entities.
    void read_prefabs(std::span<const Value> prefabs);
    void read_entities(std::span<const Value> entities);

private:
    enum class Progress : std::uint8_t { unread, waiting, sound, faulty };

    std::optional<std::uint32_t> base_of(const Value& table);
    std::vector<std::uint32_t> unread_ancestry(std::span<const Value> prefabs, std::uint32_t first);
    bool read(const Value& table, bool is_prefab, Blueprint& blueprint);
    bool inherit(const Value& table, Blueprint& blueprint);
    bool read_name(const Value& item, bool is_prefab, Blueprint& blueprint);
    bool read_component(const Value& item, bool is_prefab, Blueprint& blueprint, FieldReader& fields);

    Catalogue components_;
    Scene* scene_;
    ScalarReader* scalars_;
    References* references_;
    Findings* findings_;
    std::size_t bytes_ = 0;
    std::vector<Progress> progress_;  ///< One per prefab.
};

}  // namespace fixstep::detail
