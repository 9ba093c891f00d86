// One character's tick: ride its ground, aim, turn with gravity, crouch and move.
#include "characters/character_tick.hpp"

#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/ladder.hpp>

#include <fixstep/sim/module.hpp>
#include "characters/capsule.hpp"
#include "characters/climbing.hpp"
#include "characters/jumping.hpp"
#include "characters/modes.hpp"
#include "characters/orientation.hpp"
#include "characters/riding.hpp"
#include "characters/root_motion.hpp"
#include "characters/swimming.hpp"

namespace fixstep::detail {
namespace {

/// Metres a second away from the ground at which a character leaves it: far above the rounding of a walk.
constexpr Fixed lift_off_speed = 0.01_fx;

/// A character that is put this near to the ground is on it, and can jump at once.
constexpr Fixed starting_reach = 2 * character_skin;

void remember(Character& character, MovementMode mode, const std::optional<Ground>& ground, const Vec3& position) {
    const Ground kept = ground.value_or(Ground{});
    character.mode = ground ? MovementMode::walking : mode;
    character.ground = kept.entity;
    character.ground_normal = kept.normal;
    character.ground_height = kept.height;
    character.stood_at = ground ? position : Vec3{};
}

class CharacterTick : Actor {
public:
    CharacterTick(const Actor& actor, CharacterContext& context, Aabb* looked_at)
        : Actor(actor),
          context_(context),
          looked_at_(looked_at),
          at_(outcome.at),
          ground_velocity_(outcome.ground_velocity),
          locks_(tuning) {
        if (const auto* own = world.find<Modifiers>(entity)) modifiers_ = *own;
    }

    void run() {
        Vec3& velocity = outcome.velocity;
        velocity = clamp_length(locks_ ? locks_.free(velocity) : velocity, limits::speed);
        ride(velocity);
        const Pull pull = context_.gravity.at(at_.position, at_.position, tuning.channel, outcome.hold);
        const Basis body = orient(velocity, pull.up);
        crouch(body.z);

        Motion motion{{capsule(character.crouched, at_), tuning.step_height, context_.least_upward(tuning), body.z},
                      velocity,
                      {}};
        const MovementMode mode = move(motion, body, locks_.free(pull.acceleration * modifiers_.gravity));
        character.jump_held = controls.jump;
        if (max_norm(reject(motion.intent - motion.velocity, body.z)) > lift_off_speed && mode != MovementMode::custom)
            outcome.push_request = motion.intent + ground_velocity_;
        at_.position = motion.footing.capsule().position();
        if (motion.ground && is_beside(motion.ground->entity, body.z)) motion.ground->entity = {};
        remember(character, mode, motion.ground, at_.position);
        // A character that leaves a platform through the air keeps the platform's velocity.
        velocity = motion.velocity + (is_static(character.ground) ? Vec3{} : ground_velocity_);
        if (locks_) velocity = locks_.free(velocity);
        if (character.jump.may_cut) character.jump.rising = dot(velocity, body.z);
    }

private:
    [[nodiscard]] Slider capsule(bool crouched, const Transform& at) const {
        Slider made = capsule_of(world, entity, tuning, crouched, at);
        made.report_to(looked_at_);
        return made;
    }

    /// Whether `other` is a character beside this one, not under it. Wedged against it, this one is held up but doesn't
    /// ride on it.
    [[nodiscard]] bool is_beside(Entity other, const Vec3& up) const {
        if (is_static(other) || world.find<Character>(other) == nullptr) return false;
        return dot(at_.position - world.find<Transform>(other)->position, up) <
               half(height_of(tuning, character.crouched));
    }

    /// Moves the character with its ground. Afterwards `velocity` is relative to the ground.
    void ride(Vec3& velocity) {
        if (character.mode != MovementMode::walking) return;
        const bool was_moved = at_.position != character.stood_at;
        const auto* riding = world.find<Riding>(entity);
        if (riding != nullptr) velocity -= riding->velocity;
        if (riding != nullptr && is_aboard(world, entity, character))
            ground_velocity_ = carry(world, entity, character, tuning, *riding, at_);
        if (was_moved) look_for_ground(world, entity, character, tuning, at_);
    }

    Basis orient(Vec3& velocity, const Vec3& up) {
        at_.rotation = aim(*this, at_.rotation, context_.has_view_modifiers);
        const Basis body = Basis::of(at_.rotation);
        std::optional<Quat> turn = turn_towards(body, up, tuning.up_rate * world.dt());
        if (!turn) return body;
        if (locks_) turn = locks_.free(*turn);
        const Transform turned{at_.position, normalise(*turn * at_.rotation)};
        const auto fits = [&](const Transform& at) { return capsule(character.crouched, at).fits(); };
        if (!fits(turned) && fits(at_)) return body;
        at_ = turned;
        if (character.mode == MovementMode::walking) {
            // A walk bends with gravity, but stays in the plane of the ground, or it would count as a launch.
            const Vec3& normal = character.ground_normal;
            velocity = reject(rotate(*turn, reject(velocity, normal)), normal) + normal * dot(velocity, normal);
        }
        return Basis::of(at_.rotation);
    }

    /// Crouches or stands up, keeping the feet in place. It stands up only where there is room.
    void crouch(const Vec3& up) {
        if (controls.crouch == character.crouched) return;
        const Vec3 stretch = up * (height_of(tuning, false) - height_of(tuning, true));
        if (character.crouched && capsule(true, at_).move(stretch)) return;
        if (controls.crouch) {
            // If it has been put into a floor, it must come out first: lowered, it might be nearer to the underside.
            Slider standing = capsule(false, at_);
            standing.move({});
            at_.position = standing.position();
        }
        at_.position += locks_.free(controls.crouch ? -half(stretch) : half(stretch));
        character.crouched = controls.crouch;
    }

    /// Returns the mode that the character is in if it ends up without ground.
    MovementMode move(Motion& motion, const Basis& body, const Vec3& gravity) {
        if (character.mode == MovementMode::custom) return character.mode;
        if (character.mode == MovementMode::flying) {
            fly(*this, motion, body, modifiers_);
            return character.mode;
        }
        keep_ground(motion, gravity);
        if (context_.has_ladders && climb(*this, motion, body, modifiers_)) return MovementMode::climbing;
        if (const Water* water = water_at(*this, at_.position)) {
            character.jump = {};
            motion.ground.reset();
            swim(*this, motion, body, modifiers_, *water);
            return MovementMode::swimming;
        }
        accelerate(motion, body);
        if (context_.has_root_motion)
            motion.velocity = locks_.free(with_root_motion(world, entity, body, motion.velocity));
        if (!outcome.has_jumped && !drop_through(motion)) jump(*this, motion, tuning.jump_speed * modifiers_.jump);
        motion.intent = motion.velocity;
        if (motion.ground) {
            walk(motion, world.dt());
        } else if (const std::optional<Fixed> left = fall(motion, gravity, world.dt())) {
            land(motion);
            walk(motion, *left);
        }
        return MovementMode::falling;
    }

    /// The last tick's ground holds, unless the character has been launched or gravity has turned away.
    void keep_ground(Motion& motion, const Vec3& gravity) const {
        const Vec3& normal = character.ground_normal;
        const bool launched =
            min(dot(motion.velocity, normal), dot(motion.velocity, motion.footing.up())) > lift_off_speed;
        if (character.mode == MovementMode::walking && motion.footing.is_walkable(normal) && !launched &&
            dot(gravity, normal) <= 0) {
            motion.ground = {character.ground, normal, character.ground_height};
        } else if (character.mode == MovementMode::walking) {
            character.jump = {};
        }
    }

    void accelerate(Motion& motion, const Basis& body) const {
        const Vec3 move = clamp_length({controls.forward.value(), -controls.right.value(), 0}, 1);
        const Vec3 level = reject(motion.velocity, body.z);
        const Fixed speed =
            min((character.crouched ? tuning.crouch_speed : tuning.walk_speed) * modifiers_.speed, limits::speed);
        if (motion.ground) {
            const Vec3 wanted = locks_.free(body.to_world(move * speed));
            const Fixed rate =
                wide_dot(level, wanted) >= wide_dot(wanted, wanted) ? tuning.braking : tuning.acceleration;
            motion.velocity += move_towards(level, wanted, rate * world.dt()) - level;
        } else if (move != Vec3{}) {
            // Steering in the air only adds speed along the stick.
            const Polar stick = to_polar(locks_.free(body.to_world(move)));
            const Fixed most = tuning.acceleration * tuning.air_control * stick.length * world.dt();
            motion.velocity += stick.direction * clamp(speed * stick.length - dot(level, stick.direction), 0, most);
        }
    }

    /// A jump from a crouch on a one-way platform goes down through it.
    bool drop_through(Motion& motion) {
        if (!controls.crouch || !motion.ground || !presses_jump(*this)) return false;
        const Proxy* ground = broad_phase_of(world).find(motion.ground->entity);
        if (ground == nullptr || !ground->solid->one_way) return false;
        const std::optional<Transform> sunk = sunk_through_floor(world, entity, tuning, character.crouched, at_);
        if (!sunk) return false;
        motion.footing.capsule() = capsule(character.crouched, *sunk);
        motion.ground.reset();
        character.jump = {};
        return true;
    }

    void land(Motion& motion) {
        const Entity ground = motion.ground->entity;
        const Vec3 new_ground_velocity = is_beside(ground, motion.footing.up())
                                             ? Vec3{}
                                             : velocity_at(world, ground, motion.footing.capsule().position());
        motion.velocity += std::exchange(ground_velocity_, new_ground_velocity) - new_ground_velocity;
        outcome.landing_speed = max(0, -dot(motion.velocity, motion.footing.up()));
    }

    CharacterContext& context_;
    Aabb* looked_at_;
    Transform& at_;
    Vec3& ground_velocity_;
    Modifiers modifiers_;
    Locks locks_;
};

}  // namespace

CharacterContext::CharacterContext(const World& world)
    : gravity(world),
      has_ladders(world.column<Ladder>().size() != 0),
      has_root_motion(world.column<RootMotion>().size() != 0) {
    world.rules().for_each_plugin<ViewPlugin>([&](const ViewPlugin& /*plugin*/) { has_view_modifiers = true; });
}

Fixed CharacterContext::least_upward(const CharacterTuning& tuning) {
    if (std::exchange(last_slope_, tuning.max_slope) != tuning.max_slope) last_upward_ = Footing::least_upward(tuning);
    return last_upward_;
}

Move plan_move(const World& world, Entity entity, CharacterContext& context, Aabb* looked_at) {
    Move move{*world.find<Character>(entity), *world.find<Transform>(entity), world.find<Velocity>(entity)->linear,
              context.gravity.hold_of(entity)};
    const Actor actor{
        world, entity, move.character, *world.find<CharacterTuning>(entity), *world.find<Controls>(entity), move};
    CharacterTick{actor, context, looked_at}.run();
    return move;
}

bool has_been_carried(const World& world, Entity entity) {
    const Character& character = *world.find<Character>(entity);
    return character.mode == MovementMode::walking &&
           (world.find<Riding>(entity) != nullptr || world.find<Transform>(entity)->position != character.stood_at);
}

void make_move(World& world, Entity entity, const Move& move) {
    *world.find<Character>(entity) = move.character;
    world.find<Velocity>(entity)->linear = move.velocity;
    Gravity::store(world, entity, move.hold);
    const CharacterTuning& tuning = *world.find<CharacterTuning>(entity);
    const auto* collider = world.find<Collider>(entity);
    if (collider != nullptr &&
        (collider->height != height_of(tuning, move.character.crouched) || collider->radius != tuning.radius))
        world.set(entity, collider_of(tuning, move.character.crouched));
    if (move.has_jumped) world.emit(Jumped{entity});
    if (move.landing_speed) world.emit(Landed{entity, *move.landing_speed});
    if (move.push_request) world.enqueue(PushRequest{entity, *move.push_request});
    remember_ride(world, entity, move.character.ground, move.ground_velocity);
    world.move_to(entity, move.at);
}

void look_for_ground(const World& world, Entity entity, Character& character, const CharacterTuning& tuning,
                     const Transform& at) {
    Footing footing{capsule_of(world, entity, tuning, character.crouched, at), tuning.step_height,
                    Footing::least_upward(tuning), Basis::of(at.rotation).z};
    const std::optional<Hit> hit = footing.capsule().move(footing.up() * -starting_reach);
    const bool found = hit && footing.is_walkable(hit->normal);
    remember(character, MovementMode::falling, found ? std::optional{footing.ground_at(*hit)} : std::nullopt,
             at.position);
}

}  // namespace fixstep::detail
