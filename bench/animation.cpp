// What skeletons, hitboxes and shots add to the crowd.
#include <fixstep/workloads/figure.hpp>
#include <fixstep/workloads/yard.hpp>

#include "rounds.hpp"

namespace fixstep::bench {
namespace {

void time_animation(Rounds& rounds) {
    const workloads::Workload plain = workloads::crowd::make(), animated = workloads::figure::make_crowd();
    const workloads::Workload in_hands = workloads::figure::make_crowd(true);
    Rounds::repeat([&] {
        const double without = rounds.time("crowd", plain);
        rounds.note("ratio", rounds.time("animated", animated) / without);
        rounds.note("in_hands.ratio", rounds.time("in_hands", in_hands) / without);
    });
}

[[maybe_unused]] const bool has_animation = enrol("also/animation", time_animation);

}  // namespace
}  // namespace fixstep::bench
