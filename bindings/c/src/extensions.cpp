// A caller's own hooks, ways of moving, trajectories, gravity fields and weapon parts.
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/gravity.hpp>
#include <fixstep/sim/motion.hpp>
#include <fixstep/sim/profiler.hpp>
#include <fixstep/sim/trajectory.hpp>
#include <fixstep/sim/weapon.hpp>

#include "fields.hpp"

namespace fixstep::c {
namespace {

template <class Callback>
Callback not_null(Callback callback) {
    expect(callback != nullptr, "the callback is null");
    return callback;
}

std::function<void(World&, Entity)> hook_of(fxs_hook run, void* user) {
    return [run = not_null(run), user](World& world, Entity entity) {
        fxs_world lent{.changeable = &world};
        const InCallback calling;
        run(&lent, to_c(entity), user);
    };
}

fxs_world to_read(const World& world) {
    return {.lent = [&world] { return &world; }};
}

Stride take_stride(fxs_trajectory stride, void* user, const TableInfo& table, World& world, Entity mover,
                   const Journey& journey, bool is_new_target) {
    const fxs_journey asked{to_c(journey.position), to_c(journey.origin),  to_c(journey.target),
                            to_c(journey.heading),  to_c(journey.up),      journey.step.raw(),
                            journey.progress.raw(), is_new_target ? 1 : 0, 0};
    fxs_stride answer{asked.position, asked.progress, 0, 0};
    auto* row = const_cast<std::byte*>(world.find(world.rules().table(Role::component, table.type()), mover));
    {
        const InReadingCallback calling;
        stride(row, &asked, &answer, user);
    }
    // The caller may have written padding too, which must not reach the state.
    if (table.type().size != 0 && table.layout.malformed(row)) table.layout.clamp(row);
    return {from_c(answer.position), Fixed::from_raw(answer.progress), answer.arrives != 0};
}

fxs_discharge discharge_of(const Discharge& shot) {
    return {to_c(shot.weapon), to_c(shot.holder), to_c(shot.aim), 0, 0};
}

WeaponPart part_of(fxs_weapon_part prepare, fxs_weapon_part fire, void* user) {
    expect(prepare != nullptr || fire != nullptr, "both callbacks are null");
    WeaponPart part;
    if (prepare != nullptr) {
        part.prepare = [=](const World& world, Discharge& shot) {
            fxs_world lent = to_read(world);
            fxs_discharge own = discharge_of(shot);
            const InReadingCallback calling;
            prepare(&lent, &own, user);
            const Transform aim = from_c(own.aim);
            if (aim != shot.aim) shot.aim = {aim.position, normalise(aim.rotation)};
            return own.is_refused == 0;
        };
    }
    if (fire != nullptr) {
        part.fire = [=](World& world, const Discharge& shot) {
            fxs_world lent{.changeable = &world};
            fxs_discharge own = discharge_of(shot);
            const InCallback calling;
            fire(&lent, &own, user);
        };
    }
    return part;
}

/// Calls `add(builder, table)` for a component that has been declared.
template <class Add>
fxs_status extend(fxs_game* game, const char* component, Add add) {
    return guard([&] {
        RulesBuilder& builder = given(game).builder;
        add(builder, TableInfo{declared_table(builder, Role::component, text(component))});
    });
}

}  // namespace
}  // namespace fixstep::c

using namespace fixstep;
using namespace fixstep::c;

fxs_status fxs_game_on_start(fxs_game* game, const char* component, fxs_hook run, void* user) {
    return extend(game, component, [&](RulesBuilder& builder, const TableInfo& table) {
        builder.on_start(table.type().name, hook_of(run, user));
    });
}

fxs_status fxs_game_on_remove(fxs_game* game, const char* component, fxs_hook run, void* user) {
    return extend(game, component, [&](RulesBuilder& builder, const TableInfo& table) {
        builder.on_remove(table.type().name, hook_of(run, user));
    });
}

fxs_status fxs_game_add_motion(fxs_game* game, const char* component) {
    return extend(game, component, [&](RulesBuilder& builder, const TableInfo& table) {
        modules::add_declared_motion(builder, {.component = table.type().name});
    });
}

fxs_status fxs_game_add_trajectory(fxs_game* game, const char* component, fxs_trajectory stride, void* user) {
    return extend(game, component, [&](RulesBuilder& builder, const TableInfo& table) {
        expect(!table.type().tuning, "a trajectory's component is not tuning");
        detail::add_trajectory(builder,
                               {table.type().name, std::bind_front(take_stride, not_null(stride), user, table)});
    });
}

fxs_status fxs_game_add_gravity_field(fxs_game* game, const char* component, fxs_gravity_field pull, void* user) {
    return extend(game, component, [&](RulesBuilder& builder, const TableInfo& table) {
        const auto run = [pull = not_null(pull), user](const std::byte* row, const Vec3& position) {
            const fxs_vec3 at = to_c(position);
            fxs_vec3 acceleration{}, up{};
            const InReadingCallback calling;
            pull(row, &at, &acceleration, &up, user);
            return Pull{from_c(acceleration), from_c(up)};
        };
        detail::add_gravity_field(builder, table.type().name, run);
    });
}

fxs_status fxs_game_add_weapon_part(fxs_game* game, const char* component, fxs_weapon_part prepare,
                                    fxs_weapon_part fire, void* user) {
    return extend(game, component, [&](RulesBuilder& builder, const TableInfo& table) {
        detail::add_weapon_part(builder, table.type().name, part_of(prepare, fire, user));
    });
}

fxs_status fxs_game_add_view_modifier(fxs_game* game, fxs_view_modifier modify, void* user) {
    return guard([&] {
        const auto run = [modify = not_null(modify), user](const World& world, Entity character, ViewAngles& angles) {
            fxs_world lent = to_read(world);
            fxs_fixed yaw = angles.yaw.raw(), pitch = angles.pitch.raw();
            const InReadingCallback calling;
            modify(&lent, to_c(character), &yaw, &pitch, user);
            angles = {Fixed::from_raw(yaw), Fixed::from_raw(pitch)};
        };
        add_view_modifier(given(game).builder, run);
    });
}

fxs_status fxs_game_add_profiler(fxs_game* game, fxs_marker mark, void* user) {
    return guard([&] {
        const auto run = [mark = not_null(mark), user](std::int32_t begins, std::string_view system) {
            const InReadingCallback calling;
            mark(system.data(), begins, user);
        };
        add_profiler(given(game).builder, {std::bind_front(run, 1), std::bind_front(run, 0)});
    });
}
