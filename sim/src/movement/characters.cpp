#include "movement/characters.hpp"

#include "movement/capsule.hpp"
#include "movement/modes.hpp"
#include "movement/orientation.hpp"

namespace fixstep {
namespace detail {
namespace {

/// Metres a second away from the ground at which a character leaves it: far above the rounding of a walk.
constexpr Fixed lift_off_speed = 0.01_fx;

/// A character that is put this near to the ground is on it, and can jump at once.
constexpr Fixed starting_reach = 2 * character_skin;

Slider capsule_of(const World& world, Entity entity, const CharacterTuning& tuning, bool crouched,
                  const Transform& at) {
    const Shape shape =
        Shape::capsule(tuning.radius + character_skin, height_of(tuning, crouched) + 2 * character_skin);
    return {world, shape, at, {tuning.channel, tuning.responses, entity}};
}

void remember(Character& character, const std::optional<Ground>& ground, const Vec3& position) {
    const Ground kept = ground.value_or(Ground{});
    character.mode = ground ? MovementMode::walking : MovementMode::falling;
    character.ground = kept.entity;
    character.ground_normal = kept.normal;
    character.ground_height = kept.height;
    character.stood_at = ground ? position : Vec3{};
}

/// For a character that has been put somewhere. It doesn't move it.
void look_for_ground(const World& world, Entity entity, Character& character, const CharacterTuning& tuning) {
    const Transform& at = *world.find<Transform>(entity);
    Footing footing{capsule_of(world, entity, tuning, character.crouched, at), tuning, Basis::of(at.rotation).z};
    const std::optional<Hit> hit = footing.capsule().move(footing.up() * -starting_reach);
    const bool found = hit && footing.is_walkable(hit->normal);
    remember(character, found ? std::optional{footing.ground_at(*hit)} : std::nullopt, at.position);
}

/// One character, for one tick.
class CharacterTick {
public:
    CharacterTick(World& world, Entity entity, Character& character, const CharacterTuning& tuning,
                  const Controls& controls)
        : world_(world), entity_(entity), character_(character), tuning_(tuning), controls_(controls) {}

    void run(Transform at, Vec3& velocity, const Vec3& gravity, const Vec3& against_gravity) {
        velocity = clamp_length(velocity, limits::speed);
        if (character_.mode == MovementMode::walking && at.position != character_.stood_at) {
            look_for_ground(world_, entity_, character_, tuning_);
        }
        const Basis body = orient(at.rotation, velocity, against_gravity);
        crouch(at, body.z);
        Motion motion{{capsule_of(world_, entity_, tuning_, character_.crouched, at), tuning_, body.z}, velocity, {}};
        keep_ground(motion, gravity);
        accelerate(motion, body);
        jump(motion);
        move(motion, gravity);
        remember(character_, motion.ground, motion.footing.capsule().position());
        velocity = motion.velocity;
        world_.move_to(entity_, {motion.footing.capsule().position(), at.rotation});
    }

private:
    Basis orient(Quat& rotation, Vec3& velocity, const Vec3& against_gravity) {
        rotation = aim(character_, tuning_, controls_, rotation, world_.dt());
        const Basis body = Basis::of(rotation);
        const std::optional<Quat> turn = turn_towards(body, against_gravity, tuning_.up_rate * world_.dt());
        if (!turn) return body;
        rotation = normalise(*turn * rotation);
        if (character_.mode == MovementMode::walking) velocity = rotate(*turn, velocity);
        return Basis::of(rotation);
    }

    /// The feet stay in place. It stands up only where there is room.
    void crouch(Transform& at, const Vec3& up) {
        if (controls_.crouch != character_.crouched) {
            const Vec3 stretch = up * (height_of(tuning_, false) - height_of(tuning_, true));
            if (character_.crouched && capsule_of(world_, entity_, tuning_, true, at).move(stretch)) return;
            at.position += controls_.crouch ? -half(stretch) : half(stretch);
            character_.crouched = controls_.crouch;
        }
        // This also follows a game that has given it another prefab's tuning.
        const Collider* collider = world_.find<Collider>(entity_);
        if (collider != nullptr &&
            (collider->height != height_of(tuning_, character_.crouched) || collider->radius != tuning_.radius)) {
            world_.set(entity_, collider_of(tuning_, character_.crouched));
        }
    }

    /// The last tick's ground holds, unless the character has been launched or gravity has turned away.
    void keep_ground(Motion& motion, const Vec3& gravity) const {
        const Vec3& normal = character_.ground_normal;
        const bool launched =
            min(dot(motion.velocity, normal), dot(motion.velocity, motion.footing.up())) > lift_off_speed;
        if (character_.mode == MovementMode::walking && motion.footing.is_walkable(normal) && !launched &&
            dot(gravity, normal) <= 0) {
            motion.ground = {character_.ground, normal, character_.ground_height};
        }
    }

    void accelerate(Motion& motion, const Basis& body) const {
        const Vec3 move = clamp_length({controls_.forward.value(), -controls_.right.value(), 0}, 1);
        if (!motion.ground && move == Vec3{}) return;
        const Vec3 level = reject(motion.velocity, body.z);
        Vec3 wanted = body.to_world(move * (character_.crouched ? tuning_.crouch_speed : tuning_.walk_speed));
        const bool too_fast = wide_dot(level, wanted) >= wide_dot(wanted, wanted);
        Fixed rate = too_fast ? tuning_.braking : tuning_.acceleration;
        if (!motion.ground) {
            // Steering in the air doesn't brake a flight that is faster than a walk.
            if (too_fast) wanted = level - reject(level, normalise(wanted));
            rate = tuning_.acceleration * tuning_.air_control;
        }
        motion.velocity += move_towards(level, wanted, rate * world_.dt()) - level;
    }

    void jump(Motion& motion) {
        const bool was_held = std::exchange(character_.jump_held, controls_.jump);
        if (!controls_.jump || was_held || !motion.ground || tuning_.jump_speed == 0) return;
        const Vec3& up = motion.footing.up();
        // Running up a steep slope, it already climbs faster than it jumps.
        const Fixed to_clear_slope = dot(motion.velocity, up) + half(tuning_.jump_speed);
        const bool must_clear = to_clear_slope > tuning_.jump_speed && motion.footing.is_on_slope(*motion.ground);
        motion.velocity = reject(motion.velocity, up) + up * (must_clear ? to_clear_slope : tuning_.jump_speed);
        motion.ground.reset();
        world_.emit(Jumped{entity_});
    }

    void move(Motion& motion, const Vec3& gravity) {
        if (motion.ground) return walk(motion, world_.dt());
        if (const std::optional<Fixed> left = fall(motion, gravity, world_.dt())) {
            world_.emit(Landed{entity_, max(0, -dot(motion.velocity, motion.footing.up()))});
            walk(motion, *left);
        }
    }

    World& world_;
    Entity entity_;
    Character& character_;
    const CharacterTuning& tuning_;
    const Controls& controls_;
};

void pass_controls(World& world) {
    for (auto [entity, character, controls] : world.each<Character, Controls>()) {
        if (character.player >= 0) controls = world.input<Controls>(static_cast<std::uint32_t>(character.player));
    }
}

void move_characters(World& world) {
    const Vec3& gravity = world.rules().settings().gravity;
    const Vec3 against_gravity = normalise(-gravity);
    for (auto [entity, character, tuning, controls, velocity, transform] :
         world.each<Character, CharacterTuning, Controls, Velocity, Transform>()) {
        CharacterTick{world, entity, character, tuning, controls}.run(transform, velocity.linear, gravity,
                                                                      against_gravity);
    }
}

void find_first_ground(World& world, Entity entity) {
    const CharacterTuning* tuning = world.find<CharacterTuning>(entity);
    if (tuning != nullptr) look_for_ground(world, entity, *world.find<Character>(entity), *tuning);
}

}  // namespace

void add_characters(RulesBuilder& builder) {
    builder.input<Controls>().component<Controls>().component<Character>().component<CharacterTuning>();
    builder.on_load<Character>(equip_character).on_start<Character>(find_first_ground);
    builder.event<Jumped>(1).event<Landed>(1);
    builder.system(Phase::input, "controls", pass_controls).system(Phase::characters, "characters", move_characters);
}

}  // namespace detail

std::optional<Transform> view(const World& world, Entity character) {
    const auto* state = world.find<Character>(character);
    const auto* tuning = world.find<CharacterTuning>(character);
    if (state == nullptr || tuning == nullptr) return std::nullopt;
    // The eye stays as far below the top of the head.
    const Fixed eye_height = tuning->eye_height - half(tuning->height - detail::height_of(*tuning, state->crouched));
    return *world.find<Transform>(character) * Transform{{0, 0, eye_height}, Quat::about({0, 1, 0}, -state->pitch)};
}

}  // namespace fixstep
