#include "bullet/world.hpp"
#include "gameplay.hpp"

namespace fixstep::bench {
namespace {

namespace pile = workloads::pile;

class BulletPile : public Contender {
public:
    BulletPile() {
        auto& shape = pit_.make_shape<btBoxShape>(to_bullet(half(pile::box_size)));
        for (std::uint32_t i = 0; i < pile::boxes; ++i) {
            btRigidBody& box = pit_.add_body(shape, pile::start(i), pile::box_mass);
            box.setActivationState(DISABLE_DEACTIVATION);
            boxes_.push_back(&box);
        }
        pit_.optimise();
    }

    void run() override {
        for (std::int64_t tick = 0; tick < pile::ticks; ++tick) pit_.update();
    }

    [[nodiscard]] Measures measures() const override {
        std::vector<btVector3> centres;
        for (const btRigidBody* box : boxes_) centres.push_back(box->getCenterOfMassPosition());
        return pile_measures(centres);
    }

private:
    BulletWorld pit_{pile::pit()};
    std::vector<const btRigidBody*> boxes_;
};

}  // namespace

std::unique_ptr<Contender> bullet_pile() { return std::make_unique<BulletPile>(); }

}  // namespace fixstep::bench
