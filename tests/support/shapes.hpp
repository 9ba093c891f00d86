#pragma once

#include <fixstep/core/random.hpp>
#include <fixstep/sim/scene.hpp>

namespace fixstep {

/// Quads of two triangles each, whose corner (i, j) is at point(i, j).
template <class Point>
MeshData grid(std::uint32_t columns, std::uint32_t rows, Point point) {
    MeshData mesh{"grid", {}, {}};
    for (std::uint32_t i = 0; i <= columns; ++i) {
        for (std::uint32_t j = 0; j <= rows; ++j) {
            mesh.vertices.push_back(point(static_cast<int>(i), static_cast<int>(j)));
            if (i == columns || j == rows) continue;
            const std::uint32_t here = i * (rows + 1) + j, beyond = here + rows + 1;
            mesh.triangles.push_back({here, beyond, beyond + 1});
            mesh.triangles.push_back({here, beyond + 1, here + 1});
        }
    }
    return mesh;
}

inline Quat any_rotation(Random& random) {
    const Vec3 axis = random.direction();
    return normalise(Quat::about(axis, random.between(0, 360)));
}

inline Vec3 any_point(Random& random, Fixed reach) {
    Vec3 point;
    for (std::size_t axis = 0; axis < 3; ++axis) point[axis] = random.between(-reach, reach);
    return point;
}

}  // namespace fixstep
