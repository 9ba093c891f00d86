#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include <fixstep/core/format.hpp>
#include <fixstep/core/result.hpp>
#include <fixstep/sim/scene.hpp>

namespace fixstep::detail {

/// Of one file, and of all the buffers of a glTF file together.
inline constexpr std::uint64_t most_mesh_bytes = std::uint64_t{512} << 20;
inline constexpr std::size_t most_vertices = std::size_t{3} * limits::triangles;

inline std::string too_many_triangles() {
    return formatted("the mesh has more than the limit of {} triangles", limits::triangles);
}

Result<MeshData> read_obj(const std::filesystem::path& path);
/// Either the text or the binary form.
Result<MeshData> read_gltf(const std::filesystem::path& path);

}  // namespace fixstep::detail
