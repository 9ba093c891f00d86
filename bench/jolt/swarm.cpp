#include "jolt/sphere.hpp"

namespace fixstep::bench {
namespace {

class JoltSwarm : public Contender {
public:
    void run() override {
        for (std::int64_t tick = 0; tick < workloads::swarm::ticks; ++tick) projectiles_.step(tick);
    }

    [[nodiscard]] Measures measures() const override { return {{"bounces", projectiles_.bounces()}}; }

private:
    JoltWorld yard_ = JoltWorld::yard();
    Projectiles<JoltSphere> projectiles_{JoltSphere{yard_}, workloads::swarm::all()};
};

}  // namespace

std::unique_ptr<Contender> jolt_swarm() { return std::make_unique<JoltSwarm>(); }

}  // namespace fixstep::bench
