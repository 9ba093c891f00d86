// Writes the examples' generated levels as OBJ, with Z up: example_meshes FOLDER
#include <filesystem>
#include <fstream>
#include <iostream>

#include <fixstep/core/math.hpp>
#include <fixstep/core/vec3.hpp>

using namespace fixstep;

/// Quads whose corner (i, j) is at point(i, j), to the nearest millimetre.
bool write_grid(const std::filesystem::path& path, int columns, int rows, Vec3 (*point)(int, int)) {
    std::filesystem::create_directories(path.parent_path());
    std::ofstream out{path, std::ios::binary};
    out << "# Made by examples/meshes.cpp.\n";
    for (int i = 0; i <= columns; ++i) {
        for (int j = 0; j <= rows; ++j) {
            const Vec3 corner = point(i, j);
            out << 'v';
            for (const Fixed part : {corner.x, corner.y, corner.z})
                out << ' ' << to_string(Fixed{round(part * 1000)} / 1000);
            out << '\n';
        }
    }
    for (int i = 0; i < columns; ++i) {
        for (int j = 0; j < rows; ++j) {
            const int here = i * (rows + 1) + j + 1, beyond = here + rows + 1;
            out << "f " << here << ' ' << beyond << ' ' << beyond + 1 << ' ' << here + 1 << '\n';
        }
    }
    return static_cast<bool>(out.flush());
}

/// Radius 20, width 8, in 120 by 4 quads.
Vec3 strip(int i, int j) {
    const SinCos bearing = sin_cos_degrees(3 * i);
    const SinCos twist = sin_cos_degrees(1.5_fx * i);
    const Fixed v = 2 * j - 4;
    return {(20 + v * twist.cos) * bearing.cos, (20 + v * twist.cos) * bearing.sin, v * twist.sin};
}

/// Floor, walls and ceiling of a room 16 m long, 10 m high and 12 m wide, joined by four curves of radius 3 m in eight
/// facets each.
Vec3 room(int i, int j) {
    const int corner = i / 9 % 4;
    const SinCos along = sin_cos_degrees(90 * corner + 11.25_fx * (i % 9));
    const Vec3 centre{corner < 2 ? 5 : -5, 12 * j - 6, corner == 1 || corner == 2 ? 7 : 3};
    return centre + Vec3{along.sin, 0, -along.cos} * 3;
}

int main(int argc, char** argv) {
    const std::filesystem::path folder = argc > 1 ? argv[1] : ".";
    if (write_grid(folder / "mobius/level.obj", 120, 4, strip) && write_grid(folder / "room/level.obj", 36, 1, room))
        return 0;
    std::cerr << "cannot write to " << folder << '\n';
    return 2;
}
