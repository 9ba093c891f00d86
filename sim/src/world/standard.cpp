// All that fixstep adds to a bare RulesBuilder.
#include <fixstep/sim/builder.hpp>
#include <fixstep/sim/world.hpp>

#include "collision/triggers.hpp"
#include "movement/characters.hpp"

namespace fixstep {
namespace {

void expire(World& world) {
    for (auto [entity, lifetime] : world.each<Lifetime>()) {
        if (lifetime.left.count <= 1) {
            world.despawn(entity);
        } else {
            --lifetime.left.count;
        }
    }
}

}  // namespace

RulesBuilder RulesBuilder::standard() {
    RulesBuilder builder;
    builder.component<Velocity>();
    detail::add_characters(builder);
    detail::add_triggers(builder);
    builder.component<Lifetime>().system(Phase::spawns, "lifetimes", expire);
    for (NamedSystem& system : builder.systems_) system.is_standard = true;
    return builder;
}

}  // namespace fixstep
