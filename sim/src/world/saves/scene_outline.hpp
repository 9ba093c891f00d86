#pragma once

#include <fixstep/core/bytes.hpp>

#include "ecs/inspect/type_pool.hpp"
#include "ecs/rules_data.hpp"

namespace fixstep::detail {

/// What a snapshot says of its scene, so that the scene is known again when its types have gained fields: one digest
/// of all but the components, and one for each field of each type. docs/formats.md has the layout.
struct SceneOutline {
    std::vector<std::byte> bytes;
    /// A digest of the rules' version, the scene and all the types. A snapshot with the same one needs no converting.
    std::uint64_t fingerprint = 0;

    static SceneOutline of(const RulesData& data);
};

/// Reads a SceneOutline, and fails unless it is of this scene, ignoring fields and types that either side lacks.
/// `declared` has the table_digest of each component and singleton that the snapshot's game had.
Result<> expect_same_scene(ByteReader& in, TypePool& pool, const RulesData& data,
                           const std::set<std::uint64_t>& declared);

/// Whether `test(labels)` holds for the rules' labels, or for those of a version of the game that declared fewer.
template <class Test>
bool holds_for_former_labels(const RulesData& data, Test test) {
    const std::vector<std::string>& declared = data.declared_labels;
    std::span<const std::string> labels = data.name_lists.at(Label::names);
    for (; !test(labels); labels = labels.first(labels.size() - 1)) {
        if (labels.empty() || std::find(declared.begin(), declared.end(), labels.back()) == declared.end())
            return false;
    }
    return true;
}

}  // namespace fixstep::detail
