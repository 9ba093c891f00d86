#include <fixstep/workloads/pile.hpp>

#include <fixstep/sim/body.hpp>
#include <fixstep/sim/builder.hpp>

namespace fixstep::workloads::pile {
namespace {

constexpr Fixed pit_width = 10;
constexpr Fixed pit_depth = 10;

std::vector<Measure> measures(const World& world) {
    Fixed in_pit = 0, height = 0;
    for (auto [entity, body, at] : world.each<Body, Transform>()) {
        in_pit += is_in_pit(at.position) ? 1 : 0;
        height += at.position.z;
    }
    return {{"boxes_in_pit", in_pit}, {"mean_height", height / boxes}};
}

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

Workload make() {
    Scene scene;
    for (const Block& block : pit()) scene.add().with(block.at).with(Collider::box(block.size));
    for (std::uint32_t i = 0; i < boxes; ++i)
        scene.add()
            .with(start(i))
            .with(Collider::box(box_size))
            .with(BodyTuning{
                .mass = box_mass, .linear_damping = body_damping, .angular_damping = body_damping, .sleeps = false});
    return {"pile", *RulesBuilder::standard().build(scene), ticks, [](std::int64_t, Inputs&) {}, measures};
}

}  // namespace fixstep::workloads::pile
