#include "bullet/characters.hpp"

namespace fixstep::bench {
namespace {

class BulletCrowd : public Contender {
public:
    BulletCrowd() { yard_.optimise(); }

    void run() override {
        for (std::int64_t tick = 0; tick < workloads::crowd::ticks; ++tick) {
            characters_.step(tick);
            yard_.update();
        }
    }

    [[nodiscard]] Measures measures() const override { return characters_.measures(); }

private:
    BulletWorld yard_ = BulletWorld::yard();
    BulletCharacters characters_{yard_, workloads::crowd::characters};
};

}  // namespace

std::unique_ptr<Contender> bullet_crowd() { return std::make_unique<BulletCrowd>(); }

}  // namespace fixstep::bench
