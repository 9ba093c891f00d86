#include <fixstep/workloads/battle.hpp>

#include <fixstep/sim/bot.hpp>
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/health.hpp>
#include <fixstep/sim/inventory.hpp>
#include <fixstep/sim/match.hpp>
#include <fixstep/sim/weapon.hpp>

namespace fixstep::workloads::battle {
namespace {

constexpr Fixed field_side = 80;
constexpr std::int64_t battle_ticks = 900;
constexpr std::uint32_t in_a_rank = 25;

struct Casualties {
    std::int32_t shots = 0;
    std::int32_t deaths = 0;
};
FIXSTEP_RECORD(Casualties, "battle_casualties", shots, deaths);

void count_casualties(World& world) {
    world.singleton<Casualties>().shots += static_cast<std::int32_t>(world.events<Fired>().size());
    world.singleton<Casualties>().deaths += static_cast<std::int32_t>(world.events<Died>().size());
}

void add_field(Scene& scene) {
    scene.add().at({0, 0, -0.5_fx}).with(Collider::box({field_side, field_side, 1}));
    for (const Fixed side : {-1, 1}) {
        scene.add().at({side * half(field_side), 0, 2}).with(Collider::box({1, field_side, 4}));
        scene.add().at({0, side * half(field_side), 2}).with(Collider::box({field_side, 1, 4}));
    }
    // Every other one is low enough to see over.
    for (int i = 0; i < 5 * 9; ++i) {
        const Fixed height = i % 2 == 0 ? 2.5_fx : 1.1_fx;
        scene.add()
            .at({i % 5 * 9 - 18, i / 5 * 8 - 32, half(height)}, Quat::about({0, 0, 1}, 37 * i))
            .with(Collider::box({1, 3, height}));
    }
}

}  // namespace

Workload make(std::string name, std::uint32_t bots_a_side) {
    Scene scene;
    add_field(scene);
    scene.add_prefab("rifle").with(Weapon{}).with(
        WeaponTuning{.interval = 0.15_fx, .spread = 1.5_fx, .range = 40, .damage = 12});
    InventoryTuning arms;
    arms.weapons.push_back(PrefabId{0});
    for (std::uint32_t i = 0; i < 2 * bots_a_side; ++i) {
        const std::uint32_t place = i / 2, abreast = std::min(bots_a_side, in_a_rank);
        const Fixed side = i % 2 == 0 ? -1 : 1;
        const Vec3 start{side * (26 + 3 * (place / abreast)), 3 * Fixed{place % abreast} - 1.5_fx * (abreast - 1),
                         0.89_fx};
        scene.add()
            .at(start, Quat::about({0, 0, 1}, i % 2 == 0 ? 0 : 180))
            .with(Character{})
            .with(Bot{})
            .with(Health{})
            .with(Respawn{})
            .with(Team{scene.label(i % 2 == 0 ? "red" : "blue")})
            .with(Inventory{})
            .with(arms);
    }
    RulesBuilder builder = RulesBuilder::standard();
    builder.singleton<Casualties>().system(Phase::senses, "count_casualties", count_casualties);
    const auto measures = [](const World& world) {
        const auto& all = world.singleton<Casualties>();
        return std::vector<Measure>{{"shots", all.shots}, {"deaths", all.deaths}};
    };
    return {std::move(name), *builder.build(scene), battle_ticks, [](std::int64_t, Inputs&) {}, measures};
}

}  // namespace fixstep::workloads::battle
