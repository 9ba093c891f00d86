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
          least_cosine_(sin_cos_degrees(half(tuning.arc)).cos) {}

    void run() {
        try_direction(aim_, {});
        for_each_overlapped(
            world_, Shape::sphere(tuning_.range), shot_.aim, {}, {.filter = {.ignore = shot_.holder}, .statics = false},
            [&](Entity entity) {
                // First the point that is nearest to the aim, and then the one that is nearest to the eye.
                const Vec3 offset = world_.find<Transform>(entity)->position - eye_;
                for (const Vec3& from : {eye_ + aim_ * clamp(dot(offset, aim_), 0, tuning_.range), eye_}) {
                    if (const std::optional<Nearest> nearest = nearest_point(world_, entity, from))
                        try_point(nearest->point - nearest->normal * half(limits::least_size), entity);
                }
            });
        for (auto [entity, hitboxes, at] : world_.each<Hitboxes, Transform>()) {
            for (const Hitbox& hitbox : hitboxes.all) try_point(pose_of(world_, entity, hitbox).position, entity);
        }
    }

private:
    [[nodiscard]] Entity whole_of(Entity entity) const {
        const Entity victim = victim_of(world_, entity);
        return victim ? victim : entity;
    }

    void try_point(const Vec3& point, Entity entity) {
        const Vec3 direction = normalise(point - eye_);
        if (direction != Vec3{} && dot(direction, aim_) >= least_cosine_) try_direction(direction, whole_of(entity));
    }

    /// Strikes the first thing that way, if it is `wanted`, or none is, and it has not been struck yet.
    void try_direction(const Vec3& direction, Entity wanted) {
        if (struck_.full() || std::find(struck_.begin(), struck_.end(), wanted) != struck_.end()) return;
        const std::optional<Hit> hit = trace_shot(world_, shot_, direction * tuning_.range);
        if (!hit || (wanted && whole_of(hit->entity) != wanted)) return;
        struck_.push_back(whole_of(hit->entity));
        strike(world_, shot_, tuning_, *hit, direction);
    }

    World& world_;
    const Discharge& shot_;
    const WeaponTuning& tuning_;
    Vec3 eye_;
    Vec3 aim_;
    Fixed least_cosine_;
    StaticVector<Entity, 64> struck_;
};

}  // namespace

void swing_weapon(World& world, const Discharge& shot, const WeaponTuning& tuning) { Swing{world, shot, tuning}.run(); }

}  // namespace fixstep::detail
