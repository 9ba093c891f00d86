#include "mesh/gltf_json.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <fixstep/core/format.hpp>
#include <optional>

namespace fixstep::detail {
namespace {

using Cause = std::optional<std::string>;

constexpr int most_json_nesting = 256;
constexpr std::size_t longest_library_message = 200;

enum class Form : std::uint8_t { object, index, number, text, flag };
constexpr auto form_names =
    std::to_array<std::string_view>({"an object", "a whole number from 0", "a number", "a string", "true or false"});

struct Property {
    static constexpr std::size_t single = 0;
    static constexpr std::size_t required = 1;  ///< A single value that must be there.
    static constexpr std::size_t any = SIZE_MAX;

    std::string_view parent;
    std::string_view key;
    Form form;
    std::size_t items = single;  ///< The length of an array.
};

constexpr auto properties = std::to_array<Property>({
    {"", "asset", Form::object},
    {"", "extensionsUsed", Form::text, Property::any},
    {"", "extensionsRequired", Form::text, Property::any},
    {"", "scene", Form::index},
    {"", "scenes", Form::object, Property::any},
    {"", "nodes", Form::object, Property::any},
    {"", "meshes", Form::object, Property::any},
    {"", "skins", Form::object, Property::any},
    {"", "accessors", Form::object, Property::any},
    {"", "bufferViews", Form::object, Property::any},
    {"", "buffers", Form::object, Property::any},
    {"asset", "version", Form::text},
    {"scenes", "nodes", Form::index, Property::any},
    {"nodes", "children", Form::index, Property::any},
    {"nodes", "mesh", Form::index},
    {"nodes", "skin", Form::index},
    {"nodes", "weights", Form::number, Property::any},
    {"nodes", "matrix", Form::number, 16},
    {"nodes", "translation", Form::number, 3},
    {"nodes", "rotation", Form::number, 4},
    {"nodes", "scale", Form::number, 3},
    {"skins", "joints", Form::index, Property::any},
    {"skins", "inverseBindMatrices", Form::index},
    // Only for check_animations, so that a fault in a clip is no reason to refuse a mesh.
    {"animated file", "animations", Form::object, Property::any},
    {"named node", "name", Form::text},
    {"animations", "name", Form::text},
    {"animations", "channels", Form::object, Property::any},
    {"animations", "samplers", Form::object, Property::any},
    {"channels", "sampler", Form::index, Property::required},
    {"channels", "target", Form::object, Property::required},
    {"target", "node", Form::index},
    {"target", "path", Form::text, Property::required},
    {"samplers", "input", Form::index, Property::required},
    {"samplers", "output", Form::index, Property::required},
    {"samplers", "interpolation", Form::text},
    {"meshes", "weights", Form::number, Property::any},
    {"meshes", "primitives", Form::object, Property::any},
    {"primitives", "attributes", Form::object, Property::required},
    {"primitives", "indices", Form::index},
    {"primitives", "mode", Form::index},
    {"primitives", "targets", Form::object, Property::any},
    {"attributes", "POSITION", Form::index},
    {"attributes", "JOINTS_0", Form::index},
    {"attributes", "JOINTS_1", Form::index},
    {"attributes", "WEIGHTS_0", Form::index},
    {"attributes", "WEIGHTS_1", Form::index},
    {"targets", "POSITION", Form::index},
    {"accessors", "bufferView", Form::index},
    {"accessors", "byteOffset", Form::index},
    {"accessors", "componentType", Form::index, Property::required},
    {"accessors", "normalized", Form::flag},
    {"accessors", "count", Form::index, Property::required},
    {"accessors", "type", Form::text, Property::required},
    {"accessors", "sparse", Form::object},
    {"sparse", "count", Form::index, Property::required},
    {"sparse", "indices", Form::object, Property::required},
    {"sparse", "values", Form::object, Property::required},
    {"indices", "bufferView", Form::index, Property::required},
    {"indices", "byteOffset", Form::index},
    {"indices", "componentType", Form::index, Property::required},
    {"values", "bufferView", Form::index, Property::required},
    {"values", "byteOffset", Form::index},
    {"bufferViews", "buffer", Form::index, Property::required},
    {"bufferViews", "byteOffset", Form::index},
    {"bufferViews", "byteLength", Form::index, Property::required},
    {"bufferViews", "byteStride", Form::index},
    {"buffers", "uri", Form::text},
    {"buffers", "byteLength", Form::index},
});

bool has_form(const Json& value, Form form) {
    if (form == Form::object) return value.is_object();
    if (form == Form::text) return value.is_string();
    if (form == Form::flag) return value.is_boolean();
    if (!value.is_number()) return false;
    const auto number = value.get<double>();
    return form == Form::number || (number >= 0 && number <= INT32_MAX && number == std::floor(number));
}

Cause check_object(Json& object, std::string_view parent, const std::string& prefix);

Cause check_value(Json& value, const Property& property, const std::string& path) {
    if (!has_form(value, property.form))
        return formatted("{} must be {}", path, form_names[static_cast<std::size_t>(property.form)]);
    return property.form == Form::object ? check_object(value, property.key, path + ".") : std::nullopt;
}

Cause check_array(Json& array, const Property& property, const std::string& path) {
    if (!array.is_array()) return path + " must be an array";
    if (property.items != Property::any && array.size() != property.items)
        return formatted("{} must have {} numbers", path, property.items);
    for (std::size_t i = 0; i < array.size(); ++i) {
        if (Cause cause = check_value(array[i], property, formatted("{}[{}]", path, i))) return cause;
    }
    return std::nullopt;
}

Cause check_object(Json& object, std::string_view parent, const std::string& prefix) {
    for (const Property& property : properties) {
        if (property.parent != parent) continue;
        const std::string key{property.key};
        const bool is_array = property.items > Property::required;
        if (Json& value = object[key]; !value.is_null()) {
            if (Cause cause = (is_array ? check_array : check_value)(value, property, prefix + key)) return cause;
        } else if (property.items == Property::required) {
            return formatted("{}{} is missing", prefix, key);
        } else if (is_array) {
            value = Json::array();
        } else {
            object.erase(key);
        }
    }
    return std::nullopt;
}

/// Whether an extension is supported, or can be ignored because it does not affect the triangles.
bool is_harmless(std::string_view extension) {
    constexpr auto subjects =
        std::to_array<std::string_view>({"_material", "_texture", "_lights", "_technique", "_node_", "_animation"});
    return extension == "KHR_mesh_quantization" || std::any_of(subjects.begin(), subjects.end(), [&](auto subject) {
               return extension.find(subject) != std::string_view::npos;
           });
}

Cause check_version(const Json& document) {
    const bool has_asset = document.contains("asset") && document["asset"].contains("version");
    if (!has_asset || !document["asset"]["version"].is_string()) return "this is not glTF: it has no asset.version";
    const auto& version = document["asset"]["version"].get_ref<const std::string&>();
    if (version.starts_with('2')) return std::nullopt;
    return formatted("this is glTF {}, and only glTF 2 is read", in_quotes(version));
}

Cause check_extensions(const Json& document) {
    for (const std::string list : {"extensionsRequired", "extensionsUsed"}) {
        for (const Json& item : document[list]) {
            const auto& name = item.get_ref<const std::string&>();
            // An extension that is used but not required can be ignored, except instancing, whose copies would be lost.
            if (list == "extensionsUsed" ? name != "EXT_mesh_gpu_instancing" : is_harmless(name)) continue;
            return formatted("the extension {} is not supported; export the model without it", in_quotes(name));
        }
    }
    return std::nullopt;
}

/// Checked before parsing, because the parser would allocate about a hundred bytes for each open bracket.
bool nests_too_deep(std::string_view json) {
    int depth = 0;
    bool in_string = false;
    for (std::size_t i = 0; i < json.size() && depth >= 0 && depth <= most_json_nesting; ++i) {
        if (json[i] == '"') in_string = !in_string;
        if (in_string && json[i] == '\\') {
            ++i;
        } else if (!in_string) {
            depth += (json[i] == '[' || json[i] == '{' ? 1 : 0) - (json[i] == ']' || json[i] == '}' ? 1 : 0);
        }
    }
    return depth > most_json_nesting;
}

/// Returns the parser's message without its error code or the text it last read, which may be a whole buffer.
std::string explain(const Json::exception& error) {
    std::string_view cause = error.what();
    cause.remove_prefix(std::min(cause.find(' ') + 1, cause.size()));
    return formatted("invalid JSON: {}", cause.substr(0, std::min(cause.find("; last read"), longest_library_message)));
}

}  // namespace

Result<Json> parse_gltf(std::string_view text) {
    if (nests_too_deep(text)) return Error::of(formatted("the JSON is nested more than {} deep", most_json_nesting));
    Json document;
    try {
        document = Json::parse(text);
    } catch (const Json::exception& error) {
        return Error::of(explain(error));
    }
    Cause cause = check_version(document);
    if (!cause) cause = check_object(document, "", "");
    if (!cause) cause = check_extensions(document);
    if (cause) return Error::of(std::move(*cause));
    return {std::move(document)};
}

Result<> check_animations(Json& document) {
    Cause cause = check_object(document, "animated file", "");
    for (std::size_t i = 0; !cause && i < document["nodes"].size(); ++i)
        cause = check_object(document["nodes"][i], "named node", formatted("nodes[{}].", i));
    return cause ? Error::of(std::move(*cause)) : Result<>{};
}

}  // namespace fixstep::detail
