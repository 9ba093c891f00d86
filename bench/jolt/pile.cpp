#include "jolt/world.hpp"

#include <Jolt/Physics/Collision/Shape/BoxShape.h>

#include "gameplay.hpp"

namespace fixstep::bench {
namespace {

namespace pile = workloads::pile;

class JoltPile : public Contender {
public:
    JoltPile() {
        const JPH::Ref<JPH::Shape> shape = new JPH::BoxShape{to_jolt(half(pile::box_size))};
        for (std::uint32_t i = 0; i < pile::boxes; ++i) {
            const Transform at = pile::start(i);
            boxes_.push_back(
                pit_.add_body(shape, to_jolt(at.position), to_jolt(at.rotation), pile::box_mass, /*may_sleep=*/false));
        }
        pit_.optimise();
    }

    void run() override {
        for (std::int64_t tick = 0; tick < pile::ticks; ++tick) pit_.update();
    }

    [[nodiscard]] Measures measures() const override {
        std::vector<JPH::Vec3> centres;
        for (const JPH::BodyID box : boxes_) centres.push_back(bodies_.GetPosition(box));
        return pile_measures(centres);
    }

private:
    JoltWorld pit_{pile::pit()};
    const JPH::BodyInterface& bodies_ = pit_.physics().GetBodyInterfaceNoLock();
    std::vector<JPH::BodyID> boxes_;
};

}  // namespace

std::unique_ptr<Contender> jolt_pile() { return std::make_unique<JoltPile>(); }

}  // namespace fixstep::bench
