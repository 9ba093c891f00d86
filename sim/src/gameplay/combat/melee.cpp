// A melee blow: a ray to each thing within its reach, so that cover, hitboxes and credit work as for a shot.
#include <fixstep/core/math.hpp>
#include <fixstep/core/static_vector.hpp>

#include "gameplay/combat/arms.hpp"
#include "gameplay/combat/combat.hpp"
#include "gameplay/combat/hitboxes.hpp"
#include "world/broad_phase.hpp"

namespace fixstep::detail {
namespace {

class Swing {
public:
    Swing(World& world, const Discharge& shot, const WeaponTuning& tuning)
        : world_(world),
          shot_(shot),
          tuning_(tuning),
          eye_(shot.aim.position),
          aim_(Basis::of(shot.aim.rotation).x),
          edge_(sin_cos_degrees(half(tuning.arc))) {}

    void run() {
        try_direction(aim_, {});
        for_each_overlapped(world_, Shape::sphere(tuning_.range), shot_.aim, {},
                            {.filter = {.ignore = shot_.holder}, .statics = false},
                            [&](Entity entity) { try_collider(entity); });
        for (auto [entity, hitboxes, at] : world_.each<Hitboxes, Transform>()) {
            if (max_norm(at.position - eye_) > tuning_.range + reach_of_hitboxes(world_, entity)) continue;
            Stance stance{world_, entity};
            for (const Hitbox& hitbox : hitboxes.all) {
                if (hitbox.target) try_point(stance.place(hitbox).position, entity);
            }
        }
    }

private:
    [[nodiscard]] Entity whole_of(Entity entity) const {
        const Entity victim = victim_of(world_, entity);
        return victim ? victim : entity;
    }

    /// First the point that is nearest to the aim, and then the one that is nearest to the eye. If that is outside the
    /// arc, projecting on to the arc and on to the collider in turn comes to a point of both, if there is one.
    void try_collider(Entity entity) {
        constexpr int most_projections = 8;
        const auto nearest_to = [&](const Vec3& from) {
            const std::optional<Nearest> nearest = nearest_point(world_, entity, from);
            return nearest ? nearest->point - nearest->normal * half(limits::least_size) : eye_;
        };
        const Vec3 offset = world_.find<Transform>(entity)->position - eye_;
        try_point(nearest_to(eye_ + aim_ * clamp(dot(offset, aim_), 0, tuning_.range)), entity);
        Vec3 from = eye_;
        for (int i = 0; i < most_projections; ++i) {
            const Vec3 way = nearest_to(from) - eye_;
            if (dot(normalise(way), aim_) >= edge_.cos) return try_point(eye_ + way, entity);
            const Vec3 direction = aim_ * edge_.cos + normalise(reject(way, aim_)) * edge_.sin;
            try_direction(direction, whole_of(entity));
            from = eye_ + direction * min(length(way), tuning_.range);
        }
    }

    void try_point(const Vec3& point, Entity entity) {
        const Vec3 direction = normalise(point - eye_);
        if (direction != Vec3{} && dot(direction, aim_) >= edge_.cos) try_direction(direction, whole_of(entity));
    }

    /// Strikes the first thing that way, if it is `wanted`, or none is, and it has not been struck yet.
    void try_direction(const Vec3& direction, Entity wanted) {
        if (struck_.full() || std::find(struck_.begin(), struck_.end(), wanted) != struck_.end()) return;
        const std::optional<Hit> hit = trace_shot(world_, shot_, direction * tuning_.range);
        if (!hit || (wanted && whole_of(hit->entity) != wanted)) return;
        struck_.push_back(whole_of(hit->entity));
        strike(world_, shot_, tuning_, *hit, direction, hitbox_on_line(world_, hit->entity, hit->point, direction));
    }

    World& world_;
    const Discharge& shot_;
    const WeaponTuning& tuning_;
    Vec3 eye_;
    Vec3 aim_;
    SinCos edge_;  ///< Of the angle from the aim to the edge of the arc.
    StaticVector<Entity, 64> struck_;
};

}  // namespace

void swing_weapon(World& world, const Discharge& shot, const WeaponTuning& tuning) { Swing{world, shot, tuning}.run(); }

}  // namespace fixstep::detail
