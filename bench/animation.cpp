// What skeletons, hitboxes and shots add to the crowd.
#include <fixstep/workloads/figure.hpp>
#include <fixstep/workloads/yard.hpp>

#include "rounds.hpp"

namespace fixstep::bench {
namespace {

void time_animation(Rounds& rounds) {
    const workloads::Workload plain = workloads::crowd::make(), animated = workloads::figure::make_crowd();
    Rounds::repeat([&] {
        const double without = rounds.time("crowd", plain);
        rounds.note("ratio", rounds.time("animated", animated) / without);
    });
}

[[maybe_unused]] const bool has_animation = enrol("also/animation", time_animation);

}  // namespace
}  // namespace fixstep::bench
