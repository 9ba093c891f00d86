#include <fixstep/workloads/army.hpp>

#include <fixstep/sim/character.hpp>
#include <fixstep/sim/navigation.hpp>

namespace fixstep::workloads::army {
namespace {

constexpr std::uint32_t abreast = 40;
constexpr Fixed spacing = 1;
constexpr Fixed field = 160;
constexpr Vec3 rally_point{40, 0, 0};

struct Muster {
    Int64 last_arrival;
};
FIXSTEP_RECORD(Muster, "army_muster", last_arrival);

void note_arrivals(World& world) {
    if (!world.events<Arrived>().empty()) world.singleton<Muster>().last_arrival.value = world.tick() + 1;
}

std::vector<Measure> roll_call(const World& world) {
    std::uint32_t arrived = 0, through = 0;
    Fixed farthest = 0;
    for (auto [entity, orders, at] : world.each<Orders, Transform>()) {
        arrived += orders.status == OrderStatus::arrived ? 1U : 0U;
        through += at.position.x > 0 ? 1U : 0U;
        farthest = max(farthest, length(at.position - rally_point));
    }
    return {{"units_arrived", arrived},
            {"units_through", through},
            {"last_arrival", world.singleton<Muster>().last_arrival.value},
            {"farthest_unit", farthest}};
}

}  // namespace

Workload make() {
    Scene scene;
    scene.add().at({0, 0, -0.5_fx}).with(Collider::box({field, field, 1}));
    for (const Fixed side : {-1, 1})
        scene.add().at({0, side * (field + gap) / 4, 1.5_fx}).with(Collider::box({1, half(field - gap), 3}));
    const Label squad = scene.label("army");
    for (std::uint32_t i = 0; i < units; ++i) {
        const Vec3 start{-5 - spacing * (i / abreast), spacing * (i % abreast) - half(spacing * (abreast - 1)),
                         0.89_fx};
        scene.add().at(start).with(Character{}).with(Orders{.squad = squad});
    }
    RulesBuilder builder = RulesBuilder::standard();
    builder.singleton<Muster>().system(Phase::senses, "note_arrivals", note_arrivals);
    const auto command = [squad](std::int64_t tick, Inputs& inputs) {
        inputs.clear_commands();
        if (tick == 0) inputs.add_command(0, Order{.squad = squad, .point = rally_point});
    };
    return {"army", *builder.build(scene), ticks, command, roll_call};
}

}  // namespace fixstep::workloads::army
