#include "characters/jumping.hpp"

namespace fixstep::detail {
namespace {

std::uint16_t ticks_in(const Actor& actor, Fixed seconds) {
    return seconds == 0 ? std::uint16_t{0} : static_cast<std::uint16_t>(actor.world.rules().ticks(seconds).count);
}

/// Returns whether any ticks were left.
bool count_down(std::uint16_t& ticks) { return ticks > 0 && ticks-- > 0; }

void cut_short(const Actor& actor, Motion& motion) {
    const Vec3& up = motion.footing.up();
    const Fixed rising = dot(motion.velocity, up);
    // Metres a second: more than gravity that turns can add in a tick.
    constexpr Fixed least_launch = 0.25_fx;
    JumpState& state = actor.character.jump;
    const bool is_launched = rising > state.rising + least_launch;
    if (rising > 0 && actor.controls.jump && !is_launched) return;
    if (!is_launched) motion.velocity -= up * (max(rising, 0) * (1 - actor.tuning.jump_cut));
    state.may_cut = false;
    state.rising = 0;
}

}  // namespace

void leap(const Actor& actor, Motion& motion, Fixed speed) {
    const Vec3& up = motion.footing.up();
    motion.velocity = reject(motion.velocity, up) + up * speed;
    motion.ground.reset();
    actor.character.jump = {.air_jumps_used = actor.character.jump.air_jumps_used,
                            .has_leapt = true,
                            .may_cut = actor.tuning.jump_cut != 1};
    actor.outcome.has_jumped = true;
}

void jump(const Actor& actor, Motion& motion, Fixed speed) {
    JumpState& state = actor.character.jump;
    if (motion.ground) state = {.coyote = ticks_in(actor, actor.tuning.coyote_time), .buffered = state.buffered};
    const bool has_footing = motion.ground || count_down(state.coyote);
    const bool is_pressed = presses_jump(actor), is_wanted = count_down(state.buffered) || is_pressed;
    if (state.may_cut) cut_short(actor, motion);
    if (!is_wanted || speed == 0) return;

    const Fixed rising = dot(motion.velocity, motion.footing.up());
    if (has_footing) {
        // Running up a steep slope, the character may already rise faster than its jump speed.
        const bool must_clear = motion.ground && rising > half(speed) && motion.footing.is_on_slope(*motion.ground);
        leap(actor, motion, must_clear ? rising + half(speed) : speed);
    } else if (is_pressed && state.air_jumps_used < actor.tuning.air_jumps) {
        ++state.air_jumps_used;
        leap(actor, motion, max(speed, rising));
    } else if (is_pressed) {
        state.buffered = ticks_in(actor, actor.tuning.jump_buffer);
    }
}

}  // namespace fixstep::detail
