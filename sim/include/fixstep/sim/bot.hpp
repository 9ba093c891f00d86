#pragma once

#include <fixstep/sim/world.hpp>

namespace fixstep {

struct BotTuning {
    Fixed reaction = 0.3_fx;  ///< Seconds from seeing an enemy to firing.
    Fixed inaccuracy = 2;     ///< Degrees by which its aim wanders.
    Fixed turn_rate = 360;
    Fixed memory = 5;  ///< Seconds for which it goes after an enemy that it no longer sees or hears.
};
FIXSTEP_TUNING(BotTuning, "bot.tuning", (reaction, between(0, 1000)), (inaccuracy, between(0, 45)),
               (turn_rate, between(1, 100'000)), (memory, between(0, 1000)));

enum class BotTask : std::uint8_t { none, roam, collect, chase, fight, errand };
FIXSTEP_CHOICE(BotTask, "none", "roam", "collect", "chase", "fight", "errand");

/// An AI that plays its character, through its Orders and its Controls. It brings Orders and Senses.
struct Bot {
    /// A goal set by the game. The bot goes there instead of roaming, collecting and chasing, and shoots on its way.
    Entity errand{};
    Entity target{};   ///< The enemy or the pickup.
    Entity shunned{};  ///< The last pickup that it could not get.
    Vec3 aim_error{};
    std::int32_t patience = 0;  ///< Ticks until it thinks again about its task.
    std::int32_t startled = 0;  ///< Ticks until it may fire.
    BotTask task = BotTask::none;
    Padding<3> padding{};
    std::int32_t aloof = 0;  ///< Ticks for which it ignores enemies that are out of range, having found no way to one.
};
FIXSTEP_COMPONENT(Bot, "bot", errand, (target, internal), (shunned, internal), (aim_error, internal),
                  (patience, internal), (startled, internal), (task, internal), padding, (aloof, internal));

}  // namespace fixstep
