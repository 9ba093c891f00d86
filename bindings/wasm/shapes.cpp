// What drawing needs and the C interface lacks: the static entities, and the very shapes that collide.
#include <vector>

#include "handles.hpp"
#include "world/rules_data.hpp"

using namespace fixstep;
using namespace fixstep::c;

namespace {

const detail::Solid* solid_for(const World& world, Entity entity) {
    if (!is_static(entity)) return world.exists(entity) ? detail::solid_of(world, entity) : nullptr;
    const detail::Placed* placed = detail::Access::data(world.rules()).level.find(entity);
    return placed == nullptr ? nullptr : placed->solid;
}

std::vector<Vec3> corners_of(const detail::Mesh& mesh) {
    std::vector<Vec3> corners;
    for (const detail::Triangle& triangle : mesh.triangles) {
        corners.insert(corners.end(), triangle.corners.begin(), triangle.corners.end());
    }
    return corners;
}

std::vector<Vec3> corners_of(const detail::Hull& hull) {
    std::vector<Vec3> corners;
    for (const auto& triangle : hull.triangles) {
        for (const std::uint8_t corner : triangle) corners.push_back(hull.vertices[corner]);
    }
    return corners;
}

/// src/shapes.js reads it.
void write_piece(std::vector<double>& out, const detail::Convex& piece, const std::vector<Vec3>& corners) {
    const auto write = [&](const Vec3& v) {
        for (const Fixed part : {v.x, v.y, v.z}) out.push_back(fxs_to_double(part.raw()));
    };
    out.push_back(static_cast<int>(piece.form));
    out.push_back(fxs_to_double(piece.radius.raw()));
    out.push_back(static_cast<double>(corners.size()));
    for (const Vec3& vector : {piece.centre, piece.axes.x, piece.axes.y, piece.axes.z, piece.core}) write(vector);
    for (const Vec3& corner : corners) write(corner);
}

}  // namespace

extern "C" {

/// Fills an array, as fxs_world_entities does.
fxs_status fxs_wasm_statics(const fxs_world* world, fxs_entity* entities, size_t capacity, size_t* count) {
    return guard([&] {
        const detail::RulesData& data = detail::Access::data(readable(world).rules());
        const detail::Table& identities = data.static_tables[data.own.identity.index];
        const std::span<fxs_entity> room = items(entities, capacity);
        std::size_t& found = given(count) = 0;
        for (std::uint32_t i = identities.next(0); i != detail::Table::none; i = identities.next(i + 1), ++found) {
            const std::uint32_t generation = detail::row_as<detail::Identity>(identities.row(i))->generation;
            if (found < room.size()) room[found] = to_c(Entity{detail::first_static_index + i, generation});
        }
    });
}

/// The solid lasts as long as the world's rules.
fxs_status fxs_wasm_solid(const fxs_world* world, fxs_entity entity, const detail::Solid** solid) {
    return guard([&] {
        given(solid) = solid_for(readable(world), from_c(entity));
        return unless_absent(*solid != nullptr);
    });
}

fxs_status fxs_wasm_pieces(const detail::Solid* solid, fxs_bytes** doubles) {
    return create(doubles, [&] {
        std::vector<double> out;
        if (given(solid).mesh) write_piece(out, {.form = detail::Form::triangle}, corners_of(*solid->mesh));
        for (const detail::Convex& piece : solid->pieces) {
            write_piece(out, piece, piece.hull == nullptr ? std::vector<Vec3>{} : corners_of(*piece.hull));
        }
        return bytes_of(std::as_bytes(std::span{out}));
    });
}
}
