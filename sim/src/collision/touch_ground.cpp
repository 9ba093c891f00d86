// A piece on smooth ground. Its lowest feature is nearest to the ground at a corner, where an edge crosses a ridge, or
// over a peak, so nothing needs clipping.
#include <tuple>

#include "collision/touch.hpp"
#include "world/bits.hpp"
#include "world/few.hpp"

namespace fixstep::detail {
namespace {

constexpr std::size_t most_facets = 24;
/// Along any axis, between the normals of the facets: about six degrees.
constexpr Fixed widest_spread = 0.1_fx;
/// The depth to which a piece may run into ground that rises ahead of it, before the next tick sees that.
constexpr Fixed unforeseen_depth = 0.01_fx;
/// What is this far outside a triangle is still over it. It is more than the error of Triangle::beyond within 100 m.
constexpr Fixed seam_width = 0.01_fx;
constexpr Fixed widest_facet = 100;
/// The normal is the mean of those of the points that are no farther than this above the deepest.
constexpr Fixed bearing_height = 0.002_fx;

/// A triangle, from the side that the piece is on.
struct Facet {
    const Triangle* triangle;
    Vec3 normal;
    unsigned ridges;  ///< Of the two facets at a ridge, only one has it.
    unsigned peaks;   ///< Corners at which a ridge starts.
    unsigned brinks;  ///< Edges at which the ground ends.

    [[nodiscard]] Fixed height_of(const Vec3& point) const { return dot(point - triangle->corners[0], normal); }
    [[nodiscard]] Fixed distance_outside(const Vec3& point) const {
        return max(triangle->beyond(0, point), max(triangle->beyond(1, point), triangle->beyond(2, point)));
    }
};

class GroundPatch {
public:
    explicit GroundPatch(const Convex& piece) : piece_(piece) {}

    /// False if the ground is not smooth with this triangle.
    bool add(const Triangle& triangle, const Seams& seams) {
        const Vec3 offset = piece_.centre - triangle.corners[0];
        const std::size_t side = is_negative(wide_dot(offset, triangle.normal)) ? 1 : 0;
        if (max_norm(offset) > widest_facet) return false;
        Facet facet{&triangle, side == 0 ? triangle.normal : -triangle.normal, 0, seams.ridge[side], seams.sharp[side]};
        facet.peaks &= ~facet.brinks;
        for (std::size_t i = 0; i < 3; ++i) {
            const Vec3 &from = triangle.corners[i], &to = triangle.corners[i == 2 ? 0 : i + 1];
            const bool is_first = from.x != to.x ? from.x < to.x : std::tie(from.y, from.z) < std::tie(to.y, to.z);
            facet.ridges |= (is_first == (side == 0) ? 1U << i : 0) & facet.peaks;
        }
        facets_.push_back(facet);
        spread_ = max(spread_, max_norm(facet.normal - facets_[0].normal));
        return spread_ <= widest_spread;
    }

    bool touch(const Outlook& outlook, Manifold& manifold) {
        if (spread_ * max_norm(outlook.motion) > unforeseen_depth) return false;
        normal_ = facets_[0].normal;
        margin_ = outlook.margin + max(-dot(normal_, outlook.motion), 0);
        Feature feature = piece_.feature(-normal_);
        add_corners(feature);
        if (piece_.form == Form::cylinder && feature.size > 2 && !points_.empty() && normals_[deepest()] != normal_) {
            // Which point of a rim is lowest depends much on the normal.
            normal_ = normals_[deepest()];
            feature = piece_.feature(-normal_);
            points_.clear();
            normals_.clear();
            add_corners(feature);
        }
        for (const Facet& facet : facets_) {
            if (facet.brinks != 0 && overhangs(feature, facet)) return false;
            if (facet.peaks != 0) add_ridges(feature, facet);
        }
        manifold.size = 0;
        if (points_.empty()) return true;
        if (-2 * points_[deepest()].gap > piece_.inner_radius() || points_.full()) return false;

        manifold.normal = mean_normal();
        // The line on which a cylinder lies is straight under its axis, or it would roll by itself.
        const Vec3 shift = feature.size == 2 && manifold.normal != normal_ ? roll_to(manifold.normal, feature) : Vec3{};
        const Fixed rise = dot(shift, manifold.normal);
        for (ContactPoint& point : points_) {
            point.on_a += shift;
            point.gap += rise;
            point.on_b = point.on_a - manifold.normal * point.gap;
        }
        manifold.keep_best_of(points_);
        return true;
    }

private:
    void add_point(const Vec3& on_piece, Fixed gap, const Facet& facet) {
        if (gap > margin_) return;
        points_.push_back({on_piece, {}, gap});
        normals_.push_back(facet.normal);
    }

    void add_corners(const Feature& feature) {
        for (const Vec3& corner : std::span{feature.corners}.first(feature.size)) {
            const Facet* under = nullptr;
            Fixed least = seam_width;
            for (const Facet& facet : facets_) {
                const Fixed outside = facet.distance_outside(corner);
                if (outside >= least) continue;
                least = outside;
                under = &facet;
                if (outside <= 0) break;
            }
            if (under != nullptr) add_point(corner, under->height_of(corner), *under);
        }
    }

    static bool overhangs(const Feature& feature, const Facet& facet) {
        bool is_over_brink = false;
        for_each_bit(0, facet.brinks, [&](std::size_t edge) {
            for (const Vec3& corner : std::span{feature.corners}.first(feature.size))
                is_over_brink = is_over_brink || facet.triangle->beyond(edge, corner) > half(seam_width);
        });
        return is_over_brink;
    }

    void add_ridges(const Feature& feature, const Facet& facet) {
        for (std::size_t edge = 0; edge < 3; ++edge) {
            if (((facet.ridges >> edge) & 1) != 0) add_crossings(feature, facet, edge);
            if (((facet.peaks >> edge) & 1) != 0 && feature.size > 2)
                add_peak(feature, facet.triangle->corners[edge], facet);
        }
    }

    void add_crossings(const Feature& feature, const Facet& facet, std::size_t edge) {
        const Vec3* from = &feature.corners[feature.size == 2 ? 0 : feature.size - 1];
        Fixed before = facet.triangle->beyond(edge, *from);
        for (std::size_t i = feature.size == 2 ? 1 : 0; i < feature.size; ++i) {
            const Vec3& to = feature.corners[i];
            const Fixed after = facet.triangle->beyond(edge, to);
            if ((before < 0) != (after < 0)) {
                const Vec3 point = *from + (to - *from) * (before / (before - after));
                if (facet.distance_outside(point) < seam_width) add_point(point, facet.height_of(point), facet);
            }
            from = &to;
            before = after;
        }
    }

    void add_peak(const Feature& face, const Vec3& peak, const Facet& facet) {
        const Vec3 offset = peak - piece_.centre;
        const Fixed radius = piece_.core.x + piece_.core.y + piece_.core.z + margin_;
        if (max_norm(offset) > radius) return;
        const Fixed gap = dot(face.corners[0] - peak, face.normal) / dot(normal_, face.normal);
        if (abs(gap) > radius || gap > margin_) return;
        const Vec3 point = peak + normal_ * gap;
        const auto is_there = [&](const ContactPoint& other) { return other.on_a == point; };
        if (std::none_of(points_.begin(), points_.end(), is_there) && piece_.contains(point, missed_depth))
            add_point(point, gap, facet);
    }

    [[nodiscard]] std::size_t deepest() const {
        std::size_t best = 0;
        for (std::size_t i = 1; i < points_.size(); ++i) best = points_[i].gap < points_[best].gap ? i : best;
        return best;
    }

    [[nodiscard]] Vec3 mean_normal() const {
        const std::size_t lowest = deepest();
        Vec3 sum;
        bool differ = false;
        for (std::size_t i = 0; i < points_.size(); ++i) {
            const Fixed weight = 1 - (points_[i].gap - points_[lowest].gap) * (1 / bearing_height);
            if (weight <= 0) continue;
            sum += normals_[i] * weight;
            differ = differ || normals_[i] != normals_[lowest];
        }
        return differ ? normalise(sum) : normals_[lowest];
    }

    [[nodiscard]] Vec3 roll_to(const Vec3& normal, const Feature& line) const {
        const Vec3& axis = piece_.axes.z;
        return piece_.centre - normalise(reject(normal, axis)) * piece_.core.x -
               half(line.corners[0] + line.corners[1]);
    }

    const Convex& piece_;
    Few<Facet, most_facets> facets_;
    Fixed spread_;
    Vec3 normal_;  ///< Along which the feature was chosen.
    Fixed margin_;
    Few<ContactPoint, Manifold::most_candidates> points_;
    Few<Vec3, Manifold::most_candidates> normals_;
};

}  // namespace

bool touch_ground(const Convex& a, const Mesh& mesh, std::span<const std::uint32_t> near, const Outlook& outlook,
                  Manifold& manifold) {
    if (a.form == Form::round || near.empty() || near.size() > most_facets) return false;
    GroundPatch patch{a};
    return std::all_of(near.begin(), near.end(),
                       [&](std::uint32_t id) { return patch.add(mesh.triangles[id], mesh.seams[id]); }) &&
           patch.touch(outlook, manifold);
}

}  // namespace fixstep::detail
