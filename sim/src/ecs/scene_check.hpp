#pragma once

#include <set>
#include <string>

#include <fixstep/sim/internal/paths.hpp>
#include "ecs/rules_data.hpp"

namespace fixstep::detail {

/// Finds what is wrong with the values in a scene, and collects the problems with their line numbers.
class SceneCheck {
public:
    SceneCheck(const Scene& scene, const RulesData& data) : scene_(&scene), data_(&data) {}

    /// Checks the channels, the labels, and the counts and names of entities and prefabs.
    void check_lists();
    /// Whether each part is declared in this role, well formed, in range, and refers to things that exist.
    bool check_parts(const Blueprint& blueprint, Role role);
    bool check_part(const Blueprint& blueprint, const Blueprint::Part& part, Role role);

    void refuse(const Blueprint& blueprint, std::string_view key, std::string cause);

    [[nodiscard]] bool passed() const { return error_.problems.empty(); }
    /// Returns the problems, sorted by line.
    [[nodiscard]] Error error() const;

private:
    void check_names(const std::deque<Blueprint>& blueprints, std::string_view what);
    [[nodiscard]] std::optional<std::string> fault(const Leaf& leaf, std::int64_t raw) const;
    bool check_transform(const Blueprint& blueprint, const Transform& transform);

    const Scene* scene_;
    const RulesData* data_;
    Error error_;
    std::set<std::string> seen_;  ///< So that a prefab's fault is told once, not for each entity made from it.
};

}  // namespace fixstep::detail
