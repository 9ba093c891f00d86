#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <fixstep/core/result.hpp>

namespace fixstep::detail {

/// The part of a glTF document that bears on its triangles.
struct GltfOutline {
    struct Buffer {
        std::string uri;
        std::uint64_t size;
    };

    std::string json;  ///< Scenes, nodes, meshes, accessors and buffer views.
    std::vector<Buffer> buffers;
};

/// Checks and cuts down a document for tinygltf, which would otherwise open every texture, recurse without limit into
/// "extras", and pass over a property of the wrong type, such as a node's matrix, as if it were not there.
Result<GltfOutline> outline_gltf(std::string_view json);

}  // namespace fixstep::detail
