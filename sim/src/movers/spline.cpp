// Cubic Hermite pieces through the knots. A tangent bisects the chords beside it and is as long as its own piece's,
// so that unevenly spaced knots make no loops. Progress counts pieces.
#include "movers/kinds.hpp"

namespace fixstep::detail {
namespace {

/// A piece is searched in this many parts, and then by halving down to the last bit of the progress.
constexpr int parts_per_piece = 16;

class Spline {
public:
    Spline(const TrajectoryTuning& tuning, const Journey& journey, bool has_target)
        : tuning_(tuning), journey_(journey), knots_(std::ssize(tuning.points) + (has_target ? 2 : 1)) {}

    [[nodiscard]] std::int64_t pieces() const { return tuning_.loop ? knots_ : knots_ - 1; }

    /// An open spline stays at its ends.
    [[nodiscard]] Vec3 knot(std::int64_t index) const {
        index = tuning_.loop ? (index % knots_ + knots_) % knots_ : std::clamp<std::int64_t>(index, 0, knots_ - 1);
        if (index == 0) return journey_.origin;
        return index <= std::ssize(tuning_.points) ? tuning_.points[static_cast<std::size_t>(index - 1)]
                                                   : journey_.target;
    }

    Vec3 at(Fixed progress) {
        if (piece_ != floor(progress)) prepare(floor(progress));
        const Fixed t = progress - *piece_;
        return terms_[0] + (terms_[1] + (terms_[2] + terms_[3] * t) * t) * t;
    }

private:
    void prepare(std::int64_t piece) {
        const Vec3 chord = knot(piece + 1) - knot(piece);
        const Polar way = to_polar(chord);
        const Vec3 leaving = normalise(normalise(knot(piece) - knot(piece - 1)) + way.direction) * way.length;
        const Vec3 arriving = normalise(normalise(knot(piece + 2) - knot(piece + 1)) + way.direction) * way.length;
        terms_ = {knot(piece), leaving, chord * 3 - leaving * 2 - arriving, leaving + arriving - chord * 2};
        piece_ = piece;
    }

    const TrajectoryTuning& tuning_;
    const Journey& journey_;
    std::int64_t knots_;
    std::optional<std::int64_t> piece_;
    std::array<Vec3, 4> terms_;
};

}  // namespace

// The next point of the curve that is one step away, in a straight line, from the mover.
Stride along_spline(const TrajectoryTuning& tuning, const Journey& journey, bool has_target) {
    if (journey.step <= 0) return {journey.position, journey.progress};
    Spline spline{tuning, journey, has_target};
    const auto is_within_a_step = [&](Fixed progress) {
        const Vec3 way = spline.at(progress) - journey.position;
        return wide_dot(way, way) <= wide_product(journey.step, journey.step);
    };
    Fixed within = clamp(journey.progress, 0, spline.pieces());
    const Fixed end = tuning.loop ? within + spline.pieces() : spline.pieces();
    Fixed beyond = within;
    do {
        within = beyond;
        beyond = min(within + Fixed{1} / parts_per_piece, end);
    } while (within < end && is_within_a_step(beyond));
    while (beyond - within > Fixed::unit()) {
        const Fixed middle = within + half(beyond - within);
        (is_within_a_step(middle) ? within : beyond) = middle;
    }
    const Vec3 position = spline.at(within);
    const Vec3 last = spline.knot(spline.pieces());
    if (!tuning.loop && within > end - 1 && max_norm(last - position) <= arrival_slack) return {last, end, true};
    return {position, within >= spline.pieces() ? within - spline.pieces() : within};
}

}  // namespace fixstep::detail
