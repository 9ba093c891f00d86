// Looks along a parabola to find how many ticks of a flight are sure to miss the level.
#include "projectiles/clearance.hpp"

namespace fixstep::detail {
namespace {

/// One coordinate of a Parabola, tick by tick.
struct Course {
    Fixed place;
    Fixed step;  ///< The change of `place` in the next tick.
    Fixed gain;

    Course(Fixed start, Fixed first_step, Fixed bend) : place(start), step(first_step + bend), gain(bend + bend) {}

    /// Advances by a tick. Returns true if the whole step stayed more than `reach` to one side of zero.
    bool stays_beyond(Fixed reach) {
        const Fixed from = std::exchange(place, place + step);
        step += gain;
        return min(from, place) > reach || max(from, place) < -reach;
    }
};

class ClearanceSearch {
public:
    ClearanceSearch(const TreeTraversal& traversal, Fixed radius, int most)
        : traversal_(traversal),
          radius_(radius),
          most_(most),
          per_tick_(Fixed::from_raw(Fixed{1}.raw() / most + 1)),
          clear_(most) {}

    [[nodiscard]] int clear() const { return clear_; }

    [[nodiscard]] Probe probe_of(const Parabola& path) const {
        const Vec3 sag = path.half_sag(most_);
        return {path.start + sag, abs(sag) + Vec3{radius_, radius_, radius_}, path.at(most_) - path.start};
    }

    template <class Item, class Visit>
    void search(const StaticTree& tree, const Item* items, const Probe& probe, Visit visit) {
        traversal_.along(probe.branch_of(tree), items, probe, limit_, [&](std::span<const std::uint32_t> ids) {
            for (const std::uint32_t id : ids) visit(items[id]);
            return clear_ > 0;
        });
    }

    void pass(const Proxy& proxy, const Parabola& path, const Probe& probe) {
        const Solid& solid = *proxy.solid;
        Parabola local{path.start - proxy.position, path.step, path.bend};
        if (proxy.turned) local = {proxy.to_local(local.start), proxy.to_local(local.step), proxy.to_local(local.bend)};
        if (!solid.mesh) return pass_box(local, solid);
        if (const Heightfield* field = solid.mesh->heights.get()) {
            const Vec3 sag = local.half_sag(most_);
            return field->along(local.start + sag, abs(sag) + Vec3{radius_, radius_, radius_},
                                local.at(most_) - local.start, limit_, [&](std::uint32_t id) {
                                    if (clear_ > 0) pass_plane(local, field->triangle(id));
                                });
        }
        const bool is_moved = proxy.turned || proxy.position != Vec3{};
        search(solid.mesh->tree, solid.mesh->triangles.data(), is_moved ? probe_of(local) : probe,
               [&](const Triangle& triangle) { pass_plane(local, triangle); });
    }

private:
    void stop_at(int ticks) {
        clear_ = ticks;
        limit_ = min(Fixed::from_raw(per_tick_.raw() * ticks), 1);
    }

    void pass_plane(const Parabola& path, const Triangle& triangle) {
        const Vec3& normal = triangle.normal;
        Course height{dot(path.start - triangle.corners[0], normal), dot(path.step, normal), dot(path.bend, normal)};
        int ticks = 0;
        while (ticks < clear_ && height.stays_beyond(radius_)) ++ticks;
        stop_at(ticks);
    }

    void pass_box(const Parabola& path, const Solid& solid) {
        const Vec3 start = path.start - solid.middle;
        const Fixed grown = solid.radius + radius_;
        Course x{start.x, path.step.x, path.bend.x}, y{start.y, path.step.y, path.bend.y},
            z{start.z, path.step.z, path.bend.z};
        int ticks = 0;
        for (; ticks < clear_; ++ticks) {
            const std::array apart{x.stays_beyond(solid.core.x + grown), y.stays_beyond(solid.core.y + grown),
                                   z.stays_beyond(solid.core.z + grown)};
            if (!apart[0] && !apart[1] && !apart[2]) break;
        }
        stop_at(ticks);
    }

    const TreeTraversal& traversal_;
    Fixed radius_;
    int most_;
    Fixed per_tick_;
    int clear_;
    Fixed limit_ = 1;
};

}  // namespace

int clear_ticks(const Level& level, const TreeTraversal& traversal, const Parabola& path, Fixed radius,
                const Filter& filter, int most) {
    ClearanceSearch lookout{traversal, radius, most};
    const Probe probe = lookout.probe_of(path);
    lookout.search(level.tree, level.statics.data(), probe, [&](const Proxy& proxy) {
        if (proxy.solid->blocks(filter.channel, filter.responses)) lookout.pass(proxy, path, probe);
    });
    return lookout.clear();
}

}  // namespace fixstep::detail
