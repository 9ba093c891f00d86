#include "jolt/characters.hpp"

namespace fixstep::bench {
namespace {

class JoltCrowd : public Contender {
public:
    JoltCrowd() { yard_.optimise(); }

    void run() override {
        for (std::int64_t tick = 0; tick < workloads::crowd::ticks; ++tick) {
            characters_.step(tick);
            yard_.update();
        }
    }

    [[nodiscard]] Measures measures() const override { return characters_.measures(); }

private:
    JoltWorld yard_ = JoltWorld::yard();
    JoltCharacters characters_{yard_, workloads::crowd::characters};
};

}  // namespace

std::unique_ptr<Contender> jolt_crowd() { return std::make_unique<JoltCrowd>(); }

}  // namespace fixstep::bench
