// Every shape of the level as flat faces.
#include "gameplay/navigation/bake.hpp"

namespace fixstep::detail::nav {
namespace {

/// Degrees. As for a character, a ramp that was drawn at exactly max_slope is walked.
constexpr Fixed steepness_slack = 0.01_fx;
/// A round shape gets enough sides to be accurate to a quarter of a cell, between these bounds.
constexpr std::int64_t fewest_sides = 12;
constexpr std::int64_t most_sides = 256;

class FaceMaker {
public:
    FaceMaker(const Basis& frame, const AgentParams& params)
        : frame_(frame),
          cell_(metres(params.cell())),
          least_upward_(sin_cos_degrees(params.max_slope + steepness_slack).cos) {}

    void add(const Proxy& proxy) {
        if (proxy.solid->mesh) {
            stand(proxy.position, proxy.axes);
            TriangleRoom room;
            for (std::uint32_t id = 0; id < proxy.solid->mesh->size(); ++id) {
                const Triangle& triangle = proxy.solid->mesh->triangle(id, room);
                ++solid_;
                add_face({triangle.corners[0], triangle.corners[1], triangle.corners[2]});
            }
        }
        for (const Convex& own : proxy.solid->pieces) {
            const Convex piece = own.out_of(proxy.position, proxy.axes);
            stand(piece.centre, piece.axes);
            ++solid_;
            if (piece.form == Form::box) {
                add_box(piece.core);
            } else if (piece.form == Form::hull) {
                const std::vector<Vec3>& vertices = piece.hull->vertices;
                for (const auto& [a, b, c] : piece.hull->triangles) add_face({vertices[a], vertices[b], vertices[c]});
            } else {
                add_revolved(piece);
            }
        }
    }

    std::vector<Face> faces;

private:
    void stand(const Vec3& origin, const Basis& axes) {
        origin_ = frame_.to_local(origin);
        axes_ = {frame_.to_local(axes.x), frame_.to_local(axes.y), frame_.to_local(axes.z)};
    }

    void add_box(const Vec3& core) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            Vec3 out, u, v;
            out[axis] = core[axis];
            u[(axis + 1) % 3] = core[(axis + 1) % 3];
            v[(axis + 2) % 3] = core[(axis + 2) % 3];
            for (const Vec3& middle : {out, -out})
                add_face({middle + u + v, middle - u + v, middle - u - v, middle + u - v});
        }
    }

    /// Adds a sphere, a capsule or a cylinder by revolving its profile: the distance from the axis in X, the height in
    /// Z.
    void add_revolved(const Convex& piece) {
        const bool is_cylinder = piece.form == Form::cylinder;
        const Fixed radius = is_cylinder ? piece.core.x : piece.radius;
        const std::int64_t quarter = std::clamp(floor(pi * sqrt(2 * radius / cell_)), fewest_sides, most_sides) / 4;
        const Fixed degrees = Fixed{90} / quarter;
        std::vector<Vec3> outline;
        for (const Fixed end : {-1, 1}) {
            for (std::int64_t i = 0; i <= quarter; i += is_cylinder ? quarter : 1) {
                const SinCos angle = sin_cos_degrees(degrees * i - (end < 0 ? 90 : 0));
                outline.push_back({radius * angle.cos, 0, end * piece.core.z + piece.radius * angle.sin});
            }
        }
        for (std::int64_t i = 0; i < 4 * quarter; ++i) {
            const SinCos from = sin_cos_degrees(degrees * i), to = sin_cos_degrees(degrees * (i + 1));
            const auto turned = [](const Vec3& p, SinCos by) { return Vec3{p.x * by.cos, p.x * by.sin, p.z}; };
            for (std::size_t k = 1; k < outline.size(); ++k) {
                add_face({turned(outline[k - 1], from), turned(outline[k - 1], to), turned(outline[k], to),
                          turned(outline[k], from)});
            }
        }
    }

    void add_face(std::initializer_list<Vec3> corners) {
        Face face{.size = 0, .solid = solid_};
        for (const Vec3& corner : corners) face.corners[face.size++] = origin_ + axes_.to_world(corner);
        if (face.size == 3) face.corners[3] = face.corners[0];
        const Vec3 normal = unit_cross(face.corners[2] - face.corners[0], face.corners[3] - face.corners[1]);
        if (normal == Vec3{}) return;
        face.is_gentle = abs(normal.z) >= least_upward_;
        for (Vec3& corner : face.corners) corner = {corner.x / cell_, corner.y / cell_, corner.z};
        const auto& [a, b, c, d] = face.corners;
        const Vec3 low = min(min(a, b), min(c, d)), high = max(max(a, b), max(c, d));
        face.is_level = grains(low.z) == grains(high.z);
        face.cells = {{floor(low.x), floor(low.y)}, {floor(high.x), floor(high.y)}};
        faces.push_back(face);
    }

    Basis frame_;
    Fixed cell_;
    Fixed least_upward_;
    Vec3 origin_;
    Basis axes_;
    std::uint32_t solid_ = 0;
};

}  // namespace

std::optional<std::vector<Face>> faces_of(const Level& level, const Basis& frame, const AgentParams& params,
                                          std::size_t most) {
    FaceMaker maker{frame, params};
    for (const Proxy& proxy : level.statics) {
        if (!params.is_blocked_by(*proxy.solid)) continue;
        if (proxy.solid->mesh && maker.faces.size() + proxy.solid->mesh->size() > most) return std::nullopt;
        maker.add(proxy);
        if (maker.faces.size() > most) return std::nullopt;
    }
    return std::move(maker.faces);
}

}  // namespace fixstep::detail::nav
