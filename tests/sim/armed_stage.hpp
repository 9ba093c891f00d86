#pragma once

#include <fixstep/sim/inventory.hpp>
#include <fixstep/sim/weapon.hpp>

#include "sim/body_stage.hpp"

namespace fixstep {

/// A floor, on which the hero stands at the origin and faces +X, and a dummy may stand to be shot at.
class ArmedStage : public BodyStage {
public:
    ArmedStage() { floor(); }

    /// Adds it to the hero's loadout.
    Blueprint& weapon(std::string name, const WeaponTuning& tuning) {
        loadout.weapons.push_back({static_cast<std::uint32_t>(scene.prefabs.size())});
        return scene.add_prefab(std::move(name)).with(tuning);
    }
    Blueprint& armed_hero() { return hero().with(Health{}).with(loadout); }
    Blueprint& dummy(std::string name = "dummy", const Vec3& place = {5, 0, 0.9_fx}) {
        return scene.add(std::move(name)).at(place, facing(180)).with(Character{}).with(Health{});
    }

    std::int32_t health(std::string_view name = "dummy") { return world().find<Health>(entity(name))->current; }
    Entity in_hand() { return weapon_in_hand(world(), entity()); }
    /// The events of one type while the controls are held, each with its tick.
    template <class Event>
    std::vector<std::pair<std::int64_t, Event>> during(const Controls& controls, int ticks) {
        inputs().set(0, controls);
        std::vector<std::pair<std::int64_t, Event>> all;
        for (int i = 0; i < ticks; ++i) {
            step();
            for (const Event& event : world().events<Event>()) all.emplace_back(world().tick(), event);
        }
        return all;
    }

    InventoryTuning loadout;
};

}  // namespace fixstep
