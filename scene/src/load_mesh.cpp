#include <fixstep/scene/load.hpp>
#include <fixstep/scene/load_skeleton.hpp>

#include <fixstep/io/files.hpp>

#include "mesh/formats.hpp"

namespace fixstep {
namespace {

std::string extension_of(const std::filesystem::path& path) {
    std::string extension = io::display(path.extension());
    for (char& c : extension) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return extension;
}

}  // namespace

bool detail::is_gltf(const std::filesystem::path& path) {
    return extension_of(path) == ".gltf" || extension_of(path) == ".glb";
}

Result<SkeletonData> load_skeleton(const std::filesystem::path& path) {
    if (!detail::is_gltf(path)) return Error::at(io::display(path), 0, "a skeleton must be a .gltf or .glb file");
    Result<SkeletonData> skeleton = detail::read_gltf_skeleton(path);
    if (skeleton) skeleton->name = io::display(path.filename());
    return skeleton;
}

Result<MeshData> load_mesh(const std::filesystem::path& path) {
    const std::string file = io::display(path), extension = extension_of(path);
    if (extension == ".png" || extension == ".r16" || extension == ".raw") {
        Result<HeightSamples> heights =
            extension == ".png" ? detail::read_png_heights(path) : detail::read_raw_heights(path);
        if (!heights) return heights.error();
        return MeshData{.name = io::display(path.filename()), .heights = std::move(*heights)};
    }
    if (extension != ".obj" && !detail::is_gltf(path)) {
        return Error::at(file, 0,
                         "a mesh must be an .obj, .gltf or .glb file, and a heightfield a .png, .r16 or .raw file");
    }
    Result<MeshData> mesh = extension == ".obj" ? detail::read_obj(path) : detail::read_gltf(path);
    if (!mesh) return mesh;
    if (mesh->triangles.empty()) return Error::at(file, 0, "the file has no triangles");
    mesh->name = io::display(path.filename());
    return mesh;
}

}  // namespace fixstep
