// The manifold of a convex piece on smooth ground. The piece's lowest feature is nearest to the ground at one of its
// corners, where one of its edges crosses a ridge, or over a peak, so nothing needs clipping.
#include <fixstep/core/static_vector.hpp>
#include <fixstep/sim/entity_set.hpp>
#include "geometry/collide.hpp"
#include "geometry/narrow.hpp"

namespace fixstep::detail {
namespace {

constexpr std::size_t most_facets = 24;
/// The most that the facets' normals may differ along any axis: about six degrees.
constexpr Fixed widest_spread = 0.1_fx;
/// How deep a piece may run into ground that rises ahead of it, before the next tick finds that contact.
constexpr Fixed unforeseen_depth = 0.01_fx;
/// The manifold's normal is a weighted mean over the points whose gap is within this of the deepest point's.
constexpr Fixed bearing_height = 0.002_fx;

/// A "place" is a Narrow position relative to the piece's centre, within farthest_place along each axis.
constexpr int farthest_place_bits = 5;
constexpr Fixed farthest_place = 1 << farthest_place_bits;
/// Fraction bits of places, of normals, of distances outside an edge, and of parameters along an edge.
constexpr int place_bits = 25;
constexpr int normal_bits = 30;
constexpr int outside_bits = place_bits + Triangle::rough_bits;
constexpr int share_bits = 15;
/// A point this far outside a triangle still counts as over it: 1 cm, more than the error of Triangle::rough_outwards.
constexpr std::int64_t seam_width = (std::int64_t{1} << outside_bits) / 100;

Narrow place_of(const Vec3& offset) { return truncated<place_bits>(offset); }

/// A triangle, from the side that the piece is on.
struct Facet {
    const Triangle* triangle;
    Vec3 normal;
    std::array<Narrow, 3> corners;
    std::array<std::int64_t, 3> edges;  ///< Each edge's offset along its outward direction.
    unsigned ridges;  ///< A bit for each edge that is a ridge. Only one of the two facets at a ridge has the bit.
    unsigned peaks;   ///< Corners at which a ridge starts.
    unsigned brinks;  ///< Edges at which the ground ends.

    [[nodiscard]] std::int64_t outwards(std::size_t edge, const Narrow& place) const {
        return dot(place, unpacked(triangle->rough_outwards[edge]));
    }
    [[nodiscard]] std::int64_t outside(std::size_t edge, const Narrow& place) const {
        return outwards(edge, place) - edges[edge];
    }
    [[nodiscard]] std::int64_t outside(const Narrow& place) const {
        return std::max({outside(0, place), outside(1, place), outside(2, place)});
    }
    [[nodiscard]] Fixed height_of(const Narrow& place) const {
        constexpr int shift = Fixed::fraction_bits - normal_bits;
        const Narrow up = truncated<normal_bits>(normal);
        return Fixed::from_raw(dot(place - corners[0], up) >> (place_bits - shift));
    }
};

class GroundPatch {
public:
    explicit GroundPatch(const Convex& piece) : piece_(piece), reach_(piece.core.x + piece.core.y + piece.core.z) {}

    /// Adds a facet. Returns false if it makes the ground too uneven, or is too far away.
    bool add(const Triangle& triangle, const Seams& seams) {
        const std::size_t side = wide_dot(triangle.corners[0] - piece_.centre, triangle.normal) > Wide{} ? 1 : 0;
        Facet& facet = facets_.add();
        facet.triangle = &triangle;
        facet.normal = side == 0 ? triangle.normal : -triangle.normal;
        facet.brinks = seams.sharp[side];
        facet.peaks = seams.ridge[side];
        facet.ridges = facet.peaks & seams.first;
        for (std::size_t i = 0; i < 3; ++i) {
            facet.corners[i] = place_of(triangle.corners[i] - piece_.centre);
            facet.edges[i] = facet.outwards(i, facet.corners[i]);
        }
        spread_ = max(spread_, max_norm(facet.normal - facets_[0].normal));
        return fit<place_bits + farthest_place_bits>(facet.corners[0], facet.corners[1], facet.corners[2]) &&
               spread_ <= widest_spread;
    }

    bool collide_pieces(const SpeculativeParams& speculative, Manifold& manifold) {
        if (reach_ > farthest_place || spread_ * max_norm(speculative.motion) > unforeseen_depth) return false;
        normal_ = facets_[0].normal;
        margin_ = speculative.margin + max(-dot(normal_, speculative.motion), 0);
        Feature feature = piece_.feature(-normal_);
        add_corners(feature);
        if (is_tilted_rim(feature) && !points_.empty() && *normals_[deepest()] != normal_) {
            // The lowest point of a tilted rim is sensitive to the normal, so redo it with the deepest point's normal.
            normal_ = *normals_[deepest()];
            feature = piece_.feature(-normal_);
            add_corners(feature);
        }
        for (const Facet& facet : facets_) {
            if (facet.brinks != 0 && overhangs(facet)) return false;
            for_each_bit(0, facet.ridges, [&](std::size_t edge) { add_crossings(facet, edge); });
            for_each_bit(0, feature.size > 2 ? facet.peaks : 0,
                         [&](std::size_t corner) { add_peak(feature, facet, corner); });
        }
        manifold.size = 0;
        if (points_.empty()) return true;
        const std::size_t lowest = deepest();
        if (-2 * points_[lowest].gap > piece_.inner_radius() || points_.full()) return false;

        manifold.normal = mean_normal(lowest);
        manifold.keep_best_of(points_, spread_ != 0);
        // Keep a lying cylinder's contact line straight under its axis, or it would roll by itself.
        const Vec3 shift = feature.size == 2 && manifold.normal != normal_ ? roll_to(manifold.normal, feature) : Vec3{};
        const Fixed rise = dot(shift, manifold.normal);
        for (ContactPoint& point : manifold.all()) {
            point.on_a += shift;
            point.gap += rise;
            point.on_b = point.on_a - manifold.normal * point.gap;
        }
        return true;
    }

private:
    /// Whether the feature is a cylinder's tilted rim. A level rim's first corner is on the cylinder's own X axis.
    [[nodiscard]] bool is_tilted_rim(const Feature& feature) const {
        if (piece_.form != Form::cylinder || feature.size == 2) return false;
        return half(feature.corners[0] - feature.corners[feature.size / 2]) != piece_.axes.x * piece_.core.x;
    }

    /// Corners are added first. Ridge crossings and peaks fill the remaining room, and four points are kept in the end.
    void add_point(const Narrow& place, Fixed gap, const Facet& facet) {
        if (gap > margin_ || points_.full()) return;
        points_.push_back({piece_.centre + widened<place_bits>(place), {}, gap});
        normals_.push_back(&facet.normal);
    }

    /// Starts afresh with the corners of a feature.
    void add_corners(const Feature& feature) {
        points_.clear();
        normals_.clear();
        corners_.clear();
        std::size_t next = 0;
        for (const Vec3& corner : std::span{feature.corners}.first(feature.size)) {
            const Narrow place = corners_.add() = place_of(corner - piece_.centre);
            const Facet* under = nullptr;
            std::int64_t least = seam_width;
            // Start the search at the facet that was under the previous corner.
            for (std::size_t left = facets_.size(); left > 0;
                 --left, next = next + 1 == facets_.size() ? 0 : next + 1) {
                const std::int64_t outside = facets_[next].outside(place);
                if (outside >= least) continue;
                least = outside;
                under = &facets_[next];
                if (outside <= 0) break;
            }
            if (under != nullptr) add_point(place, under->height_of(place), *under);
        }
    }

    [[nodiscard]] bool overhangs(const Facet& facet) const {
        std::int64_t most = 0;
        for_each_bit(0, facet.brinks, [&](std::size_t edge) {
            for (const Narrow& corner : corners_) most = std::max(most, facet.outside(edge, corner));
        });
        return most > seam_width / 2;
    }

    void add_crossings(const Facet& facet, std::size_t edge) {
        const bool is_line = corners_.size() == 2;
        const Narrow* from = &corners_[is_line ? 0 : corners_.size() - 1];
        std::int64_t before = facet.outside(edge, *from);
        for (const Narrow& to : std::span<const Narrow>{corners_}.subspan(is_line ? 1 : 0)) {
            const std::int64_t after = facet.outside(edge, to);
            if ((before ^ after) < 0) {
                const Narrow place =
                    *from + reduced<share_bits>((to - *from) * ((before << share_bits) / (before - after)));
                if (facet.outside(place) < seam_width) add_point(place, facet.height_of(place), facet);
            }
            from = &to;
            before = after;
        }
    }

    void add_peak(const Feature& face, const Facet& facet, std::size_t corner) {
        const Narrow& peak = facet.corners[corner];
        const Fixed radius = reach_ + margin_;
        if (widened<place_bits>(std::max({std::abs(peak[0]), std::abs(peak[1]), std::abs(peak[2])})) > radius ||
            std::find(peaks_.begin(), peaks_.end(), peak) != peaks_.end())
            return;
        if (!peaks_.full()) peaks_.push_back(peak);
        const Vec3& point = facet.triangle->corners[corner];
        const Fixed gap = dot(face.corners[0] - point, face.normal) / dot(normal_, face.normal);
        if (abs(gap) > radius || gap > margin_) return;
        if (const Vec3 above = point + normal_ * gap; piece_.contains(above, missed_depth))
            add_point(place_of(above - piece_.centre), gap, facet);
    }

    [[nodiscard]] std::size_t deepest() const {
        std::size_t best = 0;
        for (std::size_t i = 1; i < points_.size(); ++i) best = points_[i].gap < points_[best].gap ? i : best;
        return best;
    }

    [[nodiscard]] Vec3 mean_normal(std::size_t lowest) const {
        Narrow sum{};
        bool differ = false;
        for (std::size_t i = 0; i < points_.size(); ++i) {
            const std::int64_t weight = (bearing_height - (points_[i].gap - points_[lowest].gap)).raw();
            if (weight <= 0) continue;
            sum = sum + Narrow{{normals_[i]->x.raw(), normals_[i]->y.raw(), normals_[i]->z.raw()}} * weight;
            differ = differ || *normals_[i] != *normals_[lowest];
        }
        return differ ? normalise(widened<Fixed::fraction_bits>(sum)) : *normals_[lowest];
    }

    [[nodiscard]] Vec3 roll_to(const Vec3& normal, const Feature& line) const {
        return piece_.centre - normalise(reject(normal, piece_.axes.z)) * piece_.core.x -
               half(line.corners[0] + line.corners[1]);
    }

    const Convex& piece_;
    Fixed reach_;  ///< No corner of the piece is farther than this from its centre.
    StaticVector<Facet, most_facets> facets_;
    Fixed spread_;
    Vec3 normal_;  ///< The direction along which the feature was chosen.
    Fixed margin_;
    StaticVector<Narrow, Feature::most_corners> corners_;
    StaticVector<Narrow, most_facets> peaks_;  ///< The peaks already tested, so that none is tested twice.
    StaticVector<ContactPoint, Manifold::most_candidates> points_;
    StaticVector<const Vec3*, Manifold::most_candidates> normals_;
};

}  // namespace

bool collide_with_ground(const Convex& a, const Mesh& mesh, std::span<const std::uint32_t> near,
                         const SpeculativeParams& speculative, Manifold& manifold) {
    if (a.form == Form::round || near.empty() || near.size() > most_facets) return false;
    GroundPatch patch{a};
    StaticVector<TriangleRoom, most_facets> rooms;
    for (const std::uint32_t id : near) {
        const Triangle& triangle = mesh.triangle(id, rooms.add());
        if (!patch.add(triangle, mesh.seams_of(id, triangle))) return false;
    }
    return patch.collide_pieces(speculative, manifold);
}

}  // namespace fixstep::detail
