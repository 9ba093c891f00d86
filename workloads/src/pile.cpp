#include <fixstep/workloads/pile.hpp>

namespace fixstep::workloads::pile {
namespace {

constexpr Fixed pit_width = 10;
constexpr Fixed pit_depth = 10;

}  // namespace

std::vector<Block> pit() {
    const Fixed outer = pit_width + 2;
    std::vector<Block> blocks{{{{0, 0, -0.5_fx}, {}}, {outer, outer, 1}}};
    for (const Fixed side : {-half(pit_width + 1), half(pit_width + 1)}) {
        blocks.push_back({{{side, 0, half(pit_depth)}, {}}, {1, outer, pit_depth}});
        blocks.push_back({{{0, side, half(pit_depth)}, {}}, {outer, 1, pit_depth}});
    }
    return blocks;
}

Transform start(std::uint32_t index) {
    const Vec3 cell{Fixed{index % 10} - 4.5_fx, Fixed{index / 10 % 10} - 4.5_fx, Fixed{index / 100} + 1};
    return {scaled(cell, {0.8_fx, 0.8_fx, 0.9_fx}), Quat::about(normalise(Vec3{1, 1, 1}), 37 * index)};
}

bool is_in_pit(const Vec3& centre) {
    return max(abs(centre.x), abs(centre.y)) < half(pit_width) && centre.z > 0 && centre.z < pit_depth;
}

}  // namespace fixstep::workloads::pile
