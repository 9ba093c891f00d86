#include "bullet/sphere.hpp"

namespace fixstep::bench {
namespace {

class BulletSwarm : public Contender {
public:
    BulletSwarm() { yard_.optimise(); }

    void run() override {
        for (std::int64_t tick = 0; tick < workloads::swarm::ticks; ++tick) projectiles_.step(tick);
    }

    [[nodiscard]] Measures measures() const override { return {{"bounces", projectiles_.bounces()}}; }

private:
    BulletWorld yard_ = BulletWorld::yard();
    Projectiles<BulletSphere> projectiles_{BulletSphere{yard_}, workloads::swarm::all()};
};

}  // namespace

std::unique_ptr<Contender> bullet_swarm() { return std::make_unique<BulletSwarm>(); }

}  // namespace fixstep::bench
