#include <fixstep/workloads/stairs.hpp>

#include "parts.hpp"

namespace fixstep::workloads::stairs {
namespace {

/// Each floor is a square of rooms, and each room a square of tiles.
constexpr int floors = 3, rooms = 4, tiles = 6;
constexpr Fixed tile = 2, room = tiles * tile, storey = 3.6_fx, wall = 0.3_fx;
constexpr int steps = 20;
constexpr Fixed tread = 0.3_fx, rise = storey / steps;

/// Anticlockwise from the side that it faces.
void add_quad(MeshData& mesh, const Vec3& corner, const Vec3& u, const Vec3& v) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    mesh.vertices.insert(mesh.vertices.end(), {corner, corner + u, corner + u + v, corner + v});
    mesh.triangles.insert(mesh.triangles.end(), {{first, first + 1, first + 2}, {first, first + 2, first + 3}});
}

/// Without its bottom.
void add_box(MeshData& mesh, const Vec3& low, const Vec3& size) {
    const Vec3 x{size.x, 0, 0}, y{0, size.y, 0}, z{0, 0, size.z};
    add_quad(mesh, low + z, x, y);
    add_quad(mesh, low, x, z);
    add_quad(mesh, low + y, z, x);
    add_quad(mesh, low, z, y);
    add_quad(mesh, low + x, y, z);
}

/// Every other room has a flight of stairs up, over three tiles by two.
constexpr bool has_stairs(int column, int row, int floor) {
    return floor >= 0 && floor + 1 < floors && (column + row + floor) % 2 == 0;
}

void add_room(MeshData& mesh, int column, int row, int floor) {
    const Vec3 origin{column * room, row * room, floor * storey};
    for (int i = 0; i < tiles * tiles; ++i) {
        const int x = i % tiles, y = i / tiles;
        const bool is_stairwell = has_stairs(column, row, floor - 1) && x >= 1 && x <= 3 && y >= 1 && y <= 2;
        if (!is_stairwell) add_quad(mesh, origin + Vec3{x * tile, y * tile, 0}, {tile, 0, 0}, {0, tile, 0});
    }
    for (int step = 0; step < steps && has_stairs(column, row, floor); ++step)
        add_box(mesh, origin + Vec3{tile + step * tread, tile, 0}, {tread, 2 * tile, (step + 1) * rise});
    // Walls with a doorway in the middle, and a pillar on a plinth of two steps.
    for (const Fixed along : {Fixed{0}, 4 * tile}) {
        if (row > 0) add_box(mesh, origin + Vec3{along, 0, 0}, {2 * tile, wall, storey});
        if (column > 0) add_box(mesh, origin + Vec3{0, along, 0}, {wall, 2 * tile, storey});
    }
    for (const Fixed width : {Fixed{3}, Fixed{2}, 0.6_fx}) {
        const Fixed height = width > 1 ? (4 - width) * rise : storey;
        add_box(mesh, origin + Vec3{9 - half(width), 9 - half(width), 0}, {width, width, height});
    }
}

}  // namespace

MeshData building() {
    MeshData mesh{"building"};
    for (int i = 0; i < floors * rooms * rooms; ++i) add_room(mesh, i % rooms, i / rooms % rooms, i / (rooms * rooms));
    constexpr Fixed side = rooms * room, height = floors * storey;
    for (const Fixed across : {-wall, side}) {
        add_box(mesh, {-wall, across, 0}, {side + 2 * wall, wall, height});
        add_box(mesh, {across, 0, 0}, {wall, side, height});
    }
    return mesh;
}

Vec3 start(std::uint32_t character) {
    const std::uint32_t place = character % (floors * rooms * rooms);
    return {place % rooms * room + (place == character ? 1.2_fx : 3),
            place / rooms % rooms * room + (place == character ? 4 : 9), place / (rooms * rooms) * storey + 0.95_fx};
}

Workload make() {
    Scene scene;
    scene.add().with(Collider::mesh(scene.add_mesh(building())));
    RulesBuilder builder = RulesBuilder::standard();
    crowd::add(scene, builder, crowd::characters);
    for (std::uint32_t i = 0; i < crowd::characters; ++i) scene.entities[1 + i].at(start(i));
    return {"stairs", *builder.build(scene), crowd::ticks,
            [](std::int64_t tick, Inputs& inputs) { crowd::drive(crowd::characters, tick, inputs); },
            [](const World& world) { return crowd::measures(world, crowd::characters); }};
}

}  // namespace fixstep::workloads::stairs
