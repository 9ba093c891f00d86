#pragma once

#include <fixstep/sim/queries.hpp>

#include <fixstep/core/static_vector.hpp>
#include "characters/locks.hpp"
#include "geometry/convex.hpp"
#include "geometry/planes.hpp"
#include "world/broad_phase.hpp"

namespace fixstep::detail {

/// Collide and slide for one shape. It changes nothing in the world, so a copy can try out a move.
class Slider {
public:
    /// A slide gives up what is left of its motion after meeting this many surfaces.
    static constexpr int most_slides = 8;

    Slider(const World& world, const Shape& shape, const Transform& at, const Filter& filter)
        : world_(&world), shape_(shape), at_(at), filter_(filter) {}
    /// In a level alone, for baking.
    Slider(const BroadPhase& level, const Shape& shape, const Transform& at, const Filter& filter)
        : level_(&level), shape_(shape), at_(at), filter_(filter) {}

    /// From now on this Slider and its copies grow `region` to cover all their queries.
    void report_to(Aabb* region) { looked_at_ = region; }

    void lock(Locks locks) { locks_ = locks; }

    [[nodiscard]] const Vec3& position() const { return at_.position; }
    [[nodiscard]] const Shape& shape() const { return shape_; }
    /// From the centre of a capsule to its tip.
    [[nodiscard]] Fixed half_height() const { return shape_.core().z + shape_.radius(); }

    [[nodiscard]] std::optional<Hit> deepest_overlap() const { return cast({}, Inside::hit); }
    /// Whether the shape overlaps nothing, or can be pushed clear from where it is.
    [[nodiscard]] bool fits() const;

    /// Moves as far as it can, and returns the hit that stopped it. The first move also pushes the shape out of
    /// whatever it starts in; if that fails, moves may lead anywhere but deeper.
    std::optional<Hit> move(const Vec3& motion);

    /// Moves, sliding along whatever it hits. `plane_of(hit)` returns the normal to slide on.
    template <class PlaneOf>
    void slide(const Vec3& motion, PlaneOf plane_of) {
        Planes planes;
        Fixed left = 1;
        for (int i = 0; i < most_slides; ++i) {
            const Vec3 part = planes.clip(motion) * left;
            const std::optional<Hit> hit = part == Vec3{} ? std::nullopt : move(part);
            if (!hit) return;
            left *= 1 - hit->fraction;
            planes.add(plane_of(*hit));
        }
    }

    /// Slides at `velocity`, and removes the part of it that leads into the surfaces hit. Returns the first hit.
    std::optional<Hit> glide(Vec3& velocity, Fixed seconds);

    /// A raycast with the shape's filter.
    [[nodiscard]] std::optional<Hit> ray(const Vec3& origin, const Vec3& motion) const {
        look_at(origin, motion, 0);
        std::optional<Hit> hit = world_ != nullptr ? raycast(*world_, origin, motion, filter_)
                                                   : raycast_level(*level_, origin, motion, filter_);
        if (locks_ && hit) hit = locks_.free(*hit);
        return hit;
    }

private:
    void look_at(const Vec3& from, const Vec3& motion, Fixed reach) const {
        if (looked_at_ != nullptr) looked_at_->include(Aabb{from, from}.swept(motion, reach));
    }
    [[nodiscard]] std::optional<Hit> cast(const Vec3& motion, Inside inside) const {
        look_at(at_.position, motion, half_height());
        std::optional<Hit> hit = world_ != nullptr ? sweep(*world_, shape_, at_, motion, filter_, inside)
                                                   : sweep_level(*level_, shape_, at_, motion, filter_, inside);
        if (locks_ && hit) hit = locks_.free(*hit);
        return hit;
    }
    void escape(Hit overlap);

    const World* world_ = nullptr;
    const BroadPhase* level_ = nullptr;  ///< Used if there is no world.
    Shape shape_;
    Transform at_;
    Filter filter_;
    Inside inside_ = Inside::hit;
    Locks locks_;
    Aabb* looked_at_ = nullptr;
};

}  // namespace fixstep::detail
