#pragma once

#include <nlohmann/json.hpp>

#include <string_view>

#include <fixstep/core/result.hpp>

namespace fixstep::detail {

using Json = nlohmann::json;

/// Parses a glTF document, and checks each property that bears on its triangles. Afterwards those have the right types,
/// the required ones are there, and a list that was left out is empty. Indices are below 2^31, but may name nothing.
Result<Json> parse_gltf(std::string_view text);

/// The same for what a skeleton needs besides: the animations, and the names of nodes.
Result<> check_animations(Json& document);

/// A whole number of a checked object.
inline std::size_t number_in(const Json& object, const char* key, std::size_t if_absent = 0) {
    return object.value(key, if_absent);
}

}  // namespace fixstep::detail
