#pragma once

#include <filesystem>
#include <vector>

#include "mesh/gltf_json.hpp"

namespace fixstep::detail {

// NOLINTNEXTLINE(bugprone-exception-escape): a Json allocates while it is destroyed
struct GltfModel {
    Json document;  ///< As parse_gltf gives it.
    std::vector<std::string> buffers;
};

/// Reads a .gltf or .glb file and its buffers. The error leaves the file's name to the caller.
Result<> read_model(const std::filesystem::path& path, GltfModel& model);

}  // namespace fixstep::detail
