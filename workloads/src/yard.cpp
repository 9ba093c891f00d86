#include <fixstep/workloads/yard.hpp>

#include <fixstep/core/math.hpp>
#include <fixstep/sim/collider.hpp>

namespace fixstep::workloads {

Fixed ground_height(Fixed x, Fixed y) { return half(sin(x / 4) * cos(y / 5)); }

MeshData yard_ground() {
    constexpr std::uint32_t cells = 100;
    MeshData mesh{"yard", {}, {}};
    for (std::uint32_t i = 0; i <= cells; ++i) {
        for (std::uint32_t j = 0; j <= cells; ++j) {
            const Fixed x = Fixed{i} - 50, y = Fixed{j} - 50;
            mesh.vertices.push_back({x, y, ground_height(x, y)});
            if (i == cells || j == cells) continue;
            const std::uint32_t here = i * (cells + 1) + j, beyond = here + cells + 1;
            mesh.triangles.push_back({here, beyond, beyond + 1});
            mesh.triangles.push_back({here, beyond + 1, here + 1});
        }
    }
    return mesh;
}

std::vector<Block> yard_blocks() {
    constexpr int boxes = 225;
    std::vector<Block> blocks;
    blocks.reserve(boxes + 4);
    for (int i = 0; i < boxes; ++i) {
        blocks.push_back({{{6 * (i % 15) - 42, 6 * (i / 15) - 42, 1}, Quat::about({0, 0, 1}, 37 * i)}, {2, 2, 3}});
    }
    for (const Fixed side : {-50.5_fx, 50.5_fx}) {
        blocks.push_back({{{side, 0, 4}, {}}, {1, 102, 10}});
        blocks.push_back({{{0, side, 4}, {}}, {102, 1, 10}});
    }
    return blocks;
}

Vec3 in_a_lane(Random& random, Fixed height) {
    const Fixed lane = 6 * random.integer(0, 15) - 45;
    const Fixed along = random.between(-48, 48);
    const bool runs_along_x = random.chance(0.5_fx);
    const Fixed x = runs_along_x ? along : lane, y = runs_along_x ? lane : along;
    return {x, y, ground_height(x, y) + height};
}

Vec3 near_level(Random& random, Fixed degrees) {
    const SinCos heading = sin_cos_degrees(random.between(0, 360));
    const SinCos pitch = sin_cos_degrees(random.between(-degrees, degrees));
    return {heading.cos * pitch.cos, heading.sin * pitch.cos, pitch.sin};
}

Scene yard() {
    Scene scene;
    scene.add("ground").with(Collider::mesh(scene.add_mesh(yard_ground())));
    for (const Block& block : yard_blocks()) scene.add().with(block.at).with(Collider::box(block.size));
    return scene;
}

}  // namespace fixstep::workloads
