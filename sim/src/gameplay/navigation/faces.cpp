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

    void add_triangle(const Proxy& proxy, std::uint32_t id) {
        if (std::exchange(mesh_, &proxy) != &proxy) stand(proxy.position, proxy.axes);
        const Triangle& triangle = proxy.solid->mesh->triangle(id, room_);
        solid_ = 0;
        add_face({triangle.corners[0], triangle.corners[1], triangle.corners[2]});
    }

    void add(const Proxy& proxy) {
        for (std::uint32_t id = 0; proxy.solid->mesh && id < proxy.solid->mesh->size(); ++id) add_triangle(proxy, id);
        for (const Convex& own : proxy.solid->pieces) {
            const Convex piece = own.out_of(proxy.position, proxy.axes);
            stand(piece.centre, piece.axes);
            solid_ = ++solids_;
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
    const Proxy* mesh_ = nullptr;  ///< The last one that a triangle was taken from.
    TriangleRoom room_;
    std::uint32_t solid_ = 0;
    std::uint32_t solids_ = 0;
};

}  // namespace

Terrain::Terrain(const Proxy& proxy, const Basis& frame, const AgentParams& params)
    : proxy_(&proxy), heights_(&*proxy.solid->mesh->heights), frame_(frame), params_(params) {
    const SinCos slope = sin_cos_degrees(params.max_slope + steepness_slack);
    tangent_ = slope.sin / slope.cos;
    const Aabb own = heights_->bounds();
    const Basis axes{frame.to_local(proxy.axes.x), frame.to_local(proxy.axes.y), frame.to_local(proxy.axes.z)};
    const Vec3 middle = frame.to_local(proxy.position), reach = reach_of(axes, half(own.high - own.low));
    cells = Rect{spot_of(middle - reach).at / params.cell(), spot_of(middle + reach).at / params.cell()}.grown(1);
}

Aabb Terrain::box_of(const Rect& within) const {
    const Aabb own = heights_->bounds();
    const Rect rect = within.grown(1);
    std::optional<Aabb> box;
    for (const Vec2i corner : {rect.low, rect.high, Vec2i{rect.low.x, rect.high.y}, Vec2i{rect.high.x, rect.low.y}}) {
        const Vec3 point =
            proxy_->axes.to_local(frame_.to_world(point_of({corner * params_.cell()})) - proxy_->position);
        const Aabb column{{point.x, point.y, own.low.z}, {point.x, point.y, own.high.z}};
        box.emplace(box.value_or(column)).include(column);
    }
    return *box;
}

bool Terrain::meets(const Rect& within) const {
    return cells.meets(within) && box_of(within).meets(heights_->bounds());
}

Terrain::Survey Terrain::survey(const Rect& within) const {
    const Aabb box = box_of(within);
    const Heightfield::Relief relief = heights_->relief(box, tangent_);
    Survey found{relief.triangles, relief.gentle > 0};
    const Fixed base = dot(proxy_->position, frame_.z);
    if (heights_->bounds().holds(box))
        found.sheet = {grains(base + relief.low), grains(base + relief.high), relief.gentle == relief.triangles};
    return found;
}

std::vector<Face> Terrain::faces(const Rect& within) const {
    FaceMaker maker{frame_, params_};
    const Aabb box = box_of(within);
    heights_->along(half(box.low + box.high), half(box.high - box.low), {}, 1,
                    [&](std::uint32_t id) { maker.add_triangle(*proxy_, id); });
    return std::move(maker.faces);
}

std::optional<Surfaces> surfaces_of(const Level& level, const Basis& frame, const AgentParams& params,
                                    std::size_t most) {
    constexpr Fixed rounding = Fixed::from_raw(1 << 6);
    FaceMaker maker{frame, params};
    std::vector<Terrain> terrains;
    for (const Proxy& proxy : level.statics) {
        if (!params.is_blocked_by(*proxy.solid)) continue;
        const Mesh* mesh = proxy.solid->mesh.get();
        if (mesh != nullptr && mesh->heights && max_norm(proxy.axes.z - frame.z) < rounding) {
            terrains.emplace_back(proxy, frame, params);
            continue;
        }
        if (mesh != nullptr && maker.faces.size() + mesh->size() > most) return std::nullopt;
        maker.add(proxy);
        if (maker.faces.size() > most) return std::nullopt;
    }
    return Surfaces{std::move(maker.faces), std::move(terrains)};
}

}  // namespace fixstep::detail::nav
