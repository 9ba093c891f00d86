#pragma once

#include <tiny_gltf.h>

#include <filesystem>

#include <fixstep/core/result.hpp>

namespace fixstep::detail {

/// Reads the geometry of a .gltf or .glb file and its buffers. No index in the model has been checked yet.
/// The error leaves the file's name to the caller.
Result<> read_model(const std::filesystem::path& path, tinygltf::Model& model);

}  // namespace fixstep::detail
