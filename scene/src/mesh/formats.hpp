#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include <fixstep/core/format.hpp>
#include <fixstep/core/result.hpp>
#include <fixstep/sim/scene.hpp>

namespace fixstep::detail {

/// The size limit for one file, and for all the buffers of a glTF file together.
inline constexpr std::uint64_t most_mesh_bytes = std::uint64_t{512} << 20;
inline constexpr std::size_t most_vertices = std::size_t{3} * limits::triangles;

inline std::string too_many_triangles() {
    return formatted("the mesh has more than the limit of {} triangles", limits::triangles);
}

/// By its extension.
bool is_gltf(const std::filesystem::path& path);

Result<MeshData> read_obj(const std::filesystem::path& path);
/// Reads a .gltf or .glb file.
Result<MeshData> read_gltf(const std::filesystem::path& path);

Result<SkeletonData> read_gltf_skeleton(const std::filesystem::path& path);

/// A grey PNG of 8 or 16 bits.
Result<HeightSamples> read_png_heights(const std::filesystem::path& path);
/// A square of little-endian 16-bit samples.
Result<HeightSamples> read_raw_heights(const std::filesystem::path& path);

}  // namespace fixstep::detail
