#include "bullet/world.hpp"

namespace fixstep::bench {
namespace {

class BulletRays : public Contender {
public:
    BulletRays() {
        for (const auto& ray : workloads::rays::all())
            rays_.emplace_back(to_bullet(ray.origin), to_bullet(ray.origin + ray.motion));
        yard_.optimise();
    }

    void run() override {
        for (const auto& [from, to] : rays_) {
            btCollisionWorld::ClosestRayResultCallback nearest{from, to};
            yard_.physics().rayTest(from, to, nearest);
            if (!nearest.hasHit()) continue;
            ++hits_;
            fractions_ += nearest.m_closestHitFraction;
        }
    }

    [[nodiscard]] Measures measures() const override {
        return {{"hits", hits_}, {"mean_distance", fractions_ * to_float(workloads::rays::reach) / hits_}};
    }

private:
    BulletWorld yard_ = BulletWorld::yard();
    std::vector<std::pair<btVector3, btVector3>> rays_;
    int hits_ = 0;
    double fractions_ = 0;
};

}  // namespace

std::unique_ptr<Contender> bullet_rays() { return std::make_unique<BulletRays>(); }

}  // namespace fixstep::bench
