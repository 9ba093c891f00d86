#include <fixstep/sim/animation.hpp>
#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/inventory.hpp>
#include <fixstep/sim/projectile.hpp>
#include <fixstep/workloads/figure.hpp>

#include "parts.hpp"

namespace fixstep::workloads::figure {
namespace {

struct ShotTally {
    Int64 shots;
    Int64 hitboxes_struck;
};
FIXSTEP_RECORD(ShotTally, "shot_tally", shots, hitboxes_struck);

void count_shots(World& world) {
    auto& tally = world.singleton<ShotTally>();
    tally.shots.value += std::ssize(world.events<Fired>());
    for (const Struck& hit : world.events<Struck>()) tally.hitboxes_struck.value += hit.hitbox ? 1 : 0;
}

void drive_and_fire(std::int64_t tick, Inputs& inputs) {
    crowd::drive(crowd::characters, tick, inputs);
    for (std::uint32_t player = 0; player < crowd::characters; ++player) {
        if (inputs.get<Controls>(player).fire || tick < player % 6) continue;
        Controls controls = inputs.get<Controls>(player);
        controls.fire = true;
        inputs.set(player, controls);
    }
}

}  // namespace

Workload make_crowd(bool guns_follow_hands) {
    Scene scene = yard();
    RulesBuilder builder = RulesBuilder::standard();
    crowd::add(scene, builder, crowd::characters);
    builder.singleton<ShotTally>().system(Phase::senses, "count_shots", count_shots);

    scene.add_prefab("gun").with(WeaponTuning{.interval = 0.1_fx, .range = 50});
    InventoryTuning loadout;
    loadout.weapons.push_back({0});
    Sockets sockets;
    if (guns_follow_hands) sockets.all.push_back({scene.label("hand"), scene.label("hand.r")});
    // No character is as fast as the second clip, so both always have a share.
    AnimationState moving{.by = BlendBy::speed};
    moving.blend.push_back({scene.label("idle"), {}, -1});
    moving.blend.push_back({scene.label("run"), {}, 8});
    AnimationStates states;
    states.states.push_back(moving);
    const Skeleton body{.file = scene.add_skeleton(skeleton(true)), .all_joints = true};
    const Hitboxes parts = hitboxes(scene);
    for (Blueprint& entity : scene.entities) {
        if (entity.find<Character>() != nullptr) entity.with(body).with(states).with(parts).with(sockets).with(loadout);
    }
    const auto measures = [](const World& world) {
        std::vector<Measure> all = crowd::measures(world, crowd::characters);
        all.push_back({"shots", world.singleton<ShotTally>().shots.value});
        all.push_back({"hitboxes_struck", world.singleton<ShotTally>().hitboxes_struck.value});
        return all;
    };
    return {"animated_crowd", *builder.build(scene), crowd::ticks, drive_and_fire, measures};
}

}  // namespace fixstep::workloads::figure
