#pragma once

#include "mesh/gltf_json.hpp"
#include "toml/findings.hpp"

/// An editor's custom properties, which glTF calls `extras`, as the values of a scene.
namespace fixstep::detail {

/// Returns the table of those whose first word is one of `keys`. A name may be dotted, as "pickup.health" is, and a
/// text in braces or brackets is read as TOML. Other properties are other programs', unless they look misspelt.
Value read_properties(const Json& extras, std::span<const std::string_view> keys, std::uint32_t place,
                      Findings& findings);

/// Adds to a table the keys that it lacks, at every depth.
void add_missing(Value& table, const Value& more);

}  // namespace fixstep::detail
