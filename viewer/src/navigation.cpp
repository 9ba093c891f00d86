#include "navigation.hpp"

#include <fixstep/sim/internal/nav_outline.hpp>

#include "series.hpp"

namespace fixstep::viewer {
namespace {

/// Writes each point as its offset from the one before.
class PointWriter {
public:
    explicit PointWriter(detail::ByteWriter& out) : out_(&out) {}

    void write(const Vec3& position) {
        const FigurePoint point = figure_point(position);
        for (const std::int32_t offset : {point.x - last_.x, point.y - last_.y, point.z - last_.z})
            write_signed(*out_, offset);
        last_ = point;
    }

private:
    detail::ByteWriter* out_;
    FigurePoint last_;
};

}  // namespace

const TableInfo& path_table() {
    static const TableInfo table{Role::queue, Layout{type_of<PathLooks>}};
    return table;
}

std::optional<PathLooks> path_of(const World& world, Entity entity) {
    const std::optional<detail::PathOutline> path = detail::path_outline(world, entity);
    if (!path) return std::nullopt;
    PathLooks looks{static_cast<std::int32_t>(path->mesh), figure_point(path->goal), {}};
    for (const Vec3& corner : path->corners) looks.corners.push_back(figure_point(corner));
    return looks;
}

void write_nav_meshes(detail::ByteWriter& out, const Rules& rules) {
    const std::vector<detail::NavMeshOutline> meshes = detail::nav_mesh_outlines(rules);
    PointWriter points{out};
    out.varint(meshes.size());
    for (const detail::NavMeshOutline& mesh : meshes) {
        out.text(to_string(mesh.radius));
        out.text(to_string(mesh.height));
        out.varint(mesh.areas.size());
        for (const detail::AreaOutline& area : mesh.areas) {
            out.varint(area.region);
            out.varint(area.columns);
            out.varint(area.points.size());
            for (const Vec3& point : area.points) points.write(point);
        }
        out.varint(mesh.links.size());
        for (const detail::LinkOutline& link : mesh.links) {
            points.write(link.from);
            points.write(link.to);
            out.varint(link.is_drop ? 1 : 0);
        }
    }
}

}  // namespace fixstep::viewer
