#include "jolt/world.hpp"

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/RayCast.h>

namespace fixstep::bench {
namespace {

/// Jolt is asked for the nearest hit alone. It is spared the point and the normal that fixstep also gives.
class JoltRays : public Contender {
public:
    JoltRays() {
        for (const auto& ray : workloads::rays::all()) rays_.emplace_back(to_jolt(ray.origin), to_jolt(ray.motion));
    }

    void run() override {
        const JPH::NarrowPhaseQuery& query = yard_.physics().GetNarrowPhaseQueryNoLock();
        for (const JPH::RRayCast& ray : rays_) {
            JPH::RayCastResult hit;
            if (!query.CastRay(ray, hit)) continue;
            ++hits_;
            fractions_ += hit.mFraction;
        }
    }

    [[nodiscard]] Measures measures() const override {
        return {{"hits", hits_}, {"mean_distance", fractions_ * to_float(workloads::rays::reach) / hits_}};
    }

private:
    JoltWorld yard_ = JoltWorld::yard();
    std::vector<JPH::RRayCast> rays_;
    int hits_ = 0;
    double fractions_ = 0;
};

}  // namespace

std::unique_ptr<Contender> jolt_rays() { return std::make_unique<JoltRays>(); }

}  // namespace fixstep::bench
