// That the scenes are not quick at the price of being wrong.
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/projectile.hpp>
#include <fixstep/sim/queries.hpp>
#include <fixstep/workloads/pile.hpp>

#include <fixstep/core/format.hpp>
#include "report/results.hpp"
#include "rounds.hpp"

namespace fixstep::bench {
namespace {

void inspect_pile(Rounds& rounds) {
    constexpr int ticks_to_settle = 600;
    const workloads::Workload workload = workloads::pile::make();
    World world{workload.rules};
    workloads::Playthrough playthrough{workload, world};
    playthrough.play(workload.ticks);
    int outside = 0;
    Fixed deepest = 0, fastest = 0;
    for (auto [entity, at] : world.each<Transform>()) {
        outside += workloads::pile::is_in_pit(at.position) ? 0 : 1;
        const auto hit = sweep(world, Shape::box(workloads::pile::box_size), at, {}, {.ignore = entity});
        deepest = max(deepest, hit ? hit->depth : 0);
    }
    playthrough.play(ticks_to_settle);
    for (auto [entity, velocity] : world.each<Velocity>()) fastest = max(fastest, length(velocity.linear));
    rounds.note("outside", outside);
    rounds.note("deepest", to_double(deepest));
    rounds.note("fastest", to_double(fastest));
}

/// Looks at where characters and projectiles are. A projectile in a character counts once, as the projectile's.
class Watch {
public:
    explicit Watch(const workloads::Plots& plots) : plots_(plots) {}

    template <class Kind>
    void look_at(const World& world) {
        for (auto [entity, kind, collider, at] : world.each<Kind, Collider, Transform>()) {
            ++looks_;
            outside_ += workloads::is_in_yard(plots_, at.position) ? 0 : 1;
            const Shape shape = *Shape::of(world.rules(), collider);
            Filter filter = Filter::of(collider, entity);
            filter.responses = filter.responses.with(channels::projectile, Response::ignore);
            std::array<Entity, 16> others;
            const std::size_t count = std::min(overlap(world, shape, at, others, filter), others.size());
            for (const Entity other : std::span{others}.first(count)) {
                const std::optional<Hit> hit = sweep_at(world, other, shape, at, {});
                if (hit && hit->depth > touch_tolerance) (is_static(other) ? level_ : moving_).add(hit->depth);
            }
        }
    }

    void report(Rounds& rounds) const {
        rounds.note("looks", looks_);
        rounds.note("outside", outside_);
        level_.report(rounds, "level");
        moving_.report(rounds, "moving");
    }

private:
    struct Intrusions {
        int count = 0;
        Fixed deepest;

        void add(Fixed depth) {
            ++count;
            deepest = max(deepest, depth);
        }
        void report(Rounds& rounds, const std::string& kind) const {
            rounds.note(kind + ".count", count);
            rounds.note(kind + ".deepest", to_double(deepest));
        }
    };

    workloads::Plots plots_;
    int looks_ = 0;
    int outside_ = 0;
    Intrusions level_;
    Intrusions moving_;
};

/// It plays `rollback` straight through, which gives the same states.
void watch_scene(Rounds& rounds, std::string_view scene) {
    const workloads::Workload workload = *workloads::make(scene);
    World world{workload.rules};
    Inputs inputs{workload.rules};
    Watch watch{scene == "big_arena" ? workloads::arena::big.plots : workloads::Plots{}};
    while (world.tick() < workload.ticks + workload.rollback_depth) {
        workload.drive(world.tick(), inputs);
        world.step(inputs);
        watch.look_at<Character>(world);
        watch.look_at<Projectile>(world);
    }
    watch.report(rounds);
}

[[maybe_unused]] const bool has_quality = [] {
    for (const char* scene : watched_scenes)
        enrol(formatted("quality/{}", scene), [scene](Rounds& rounds) { watch_scene(rounds, scene); });
    return enrol("quality/pile", inspect_pile);
}();

}  // namespace
}  // namespace fixstep::bench
