#include <fixstep/scene/load.hpp>

#include <fixstep/io/files.hpp>

#include "mesh/formats.hpp"

namespace fixstep {

Result<MeshData> load_mesh(const std::filesystem::path& path) {
    const std::string file = io::display(path);
    std::string extension = io::display(path.extension());
    for (char& c : extension) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    if (extension == ".png" || extension == ".r16" || extension == ".raw") {
        Result<HeightSamples> heights =
            extension == ".png" ? detail::read_png_heights(path) : detail::read_raw_heights(path);
        if (!heights) return heights.error();
        return MeshData{.name = io::display(path.filename()), .heights = std::move(*heights)};
    }
    if (extension != ".obj" && extension != ".gltf" && extension != ".glb") {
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
