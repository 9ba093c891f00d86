#include <fixstep/workloads/yard.hpp>

#include <fixstep/core/math.hpp>
#include <fixstep/sim/collider.hpp>

namespace fixstep::workloads {

Fixed ground_height(Fixed x, Fixed y) { return half(sin(x / 4) * cos(y / 5)); }

Vec3 Plots::centre(std::uint32_t plot) const {
    return Vec3{plot % columns * side + side / 2, plot / columns * side + side / 2, 0} - reach();
}

Vec3 Plots::place(std::uint32_t plot, const Vec3& in_one) const {
    const Vec3 moved = in_one + centre(plot);
    return {moved.x, moved.y, in_one.z - ground_height(in_one.x, in_one.y) + ground_height(moved.x, moved.y)};
}

MeshData yard_ground(const Plots& plots) {
    const std::uint32_t along_x = plots.columns * Plots::side, along_y = plots.rows * Plots::side;
    MeshData mesh{"yard", {}, {}};
    for (std::uint32_t i = 0; i <= along_x; ++i) {
        for (std::uint32_t j = 0; j <= along_y; ++j) {
            const Fixed x = Fixed{i} - plots.reach().x, y = Fixed{j} - plots.reach().y;
            mesh.vertices.push_back({x, y, ground_height(x, y)});
            if (i == along_x || j == along_y) continue;
            const std::uint32_t here = i * (along_y + 1) + j, beyond = here + along_y + 1;
            mesh.triangles.push_back({here, beyond, beyond + 1});
            mesh.triangles.push_back({here, beyond + 1, here + 1});
        }
    }
    return mesh;
}

std::vector<Block> yard_blocks(const Plots& plots) {
    constexpr int boxes = 225;
    std::vector<Block> blocks;
    for (std::uint32_t plot = 0; plot < plots.count(); ++plot) {
        for (int i = 0; i < boxes; ++i) {
            const Vec3 position = plots.centre(plot) + Vec3{6 * (i % 15) - 42, 6 * (i / 15) - 42, 1};
            blocks.push_back({{position, Quat::about({0, 0, 1}, 37 * i)}, {2, 2, 3}});
        }
    }
    const Vec3 reach = plots.reach();
    for (const Fixed side : {-1, 1}) {
        blocks.push_back({{{side * (reach.x + 0.5_fx), 0, 4}, {}}, {1, 2 * reach.y + 2, 10}});
        blocks.push_back({{{0, side * (reach.y + 0.5_fx), 4}, {}}, {2 * reach.x + 2, 1, 10}});
    }
    return blocks;
}

bool is_in_yard(const Plots& plots, const Vec3& point) {
    return abs(point.x) < plots.reach().x && abs(point.y) < plots.reach().y &&
           point.z > ground_height(point.x, point.y);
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

Scene yard(const Plots& plots) {
    Scene scene;
    scene.add("ground").with(Collider::mesh(scene.add_mesh(yard_ground(plots))));
    for (const Block& block : yard_blocks(plots)) scene.add().with(block.at).with(Collider::box(block.size));
    return scene;
}

}  // namespace fixstep::workloads
