#include "jolt/characters.hpp"

#include <fixstep/workloads/stairs.hpp>

namespace fixstep::bench {
namespace {

class JoltCrowd : public Contender {
public:
    JoltCrowd(const std::vector<workloads::Block>& blocks, const MeshData& mesh, Vec3 (*start)(std::uint32_t))
        : level_(blocks, mesh), characters_(level_, workloads::crowd::characters, start) {
        level_.optimise();
    }

    void run() override {
        for (std::int64_t tick = 0; tick < workloads::crowd::ticks; ++tick) {
            characters_.step(tick);
            level_.update();
        }
    }

    [[nodiscard]] Measures measures() const override { return characters_.measures(); }

private:
    JoltWorld level_;
    JoltCharacters characters_;
};

}  // namespace

std::unique_ptr<Contender> jolt_crowd() {
    return std::make_unique<JoltCrowd>(workloads::yard_blocks(), workloads::yard_ground(), workloads::crowd::start);
}

std::unique_ptr<Contender> jolt_stairs() {
    return std::make_unique<JoltCrowd>(std::vector<workloads::Block>{}, workloads::stairs::building(),
                                       workloads::stairs::start);
}

}  // namespace fixstep::bench
