#pragma once

#include <fixstep/sim/animation.hpp>
#include <fixstep/sim/attributes.hpp>
#include <fixstep/sim/child.hpp>
#include <fixstep/sim/freedom.hpp>
#include <fixstep/sim/ladder.hpp>
#include <fixstep/sim/module.hpp>
#include <fixstep/sim/motion.hpp>
#include <fixstep/sim/nav_link.hpp>
#include <fixstep/sim/ragdoll.hpp>
#include <fixstep/sim/rounds.hpp>
#include <fixstep/sim/route.hpp>
#include <fixstep/sim/sections.hpp>
#include <fixstep/workloads/figure.hpp>

#include "replay/random_scene.hpp"

/// A game whose systems call the whole public API at random, as one that fixstep has never seen might.
namespace fixstep::random_game {

/// A way of moving of the game's own, by bulk moves.
struct Conveyed {
    Vec3 step{0.01_fx, 0, 0};
};
FIXSTEP_COMPONENT(Conveyed, "conveyed", step);

struct Meddling {
    Vec3 centre;
    Fixed rate;  ///< The chance of a call, for each system in each tick.
};
FIXSTEP_RECORD(Meddling, "meddling", centre, rate);

/// A RandomScene with things that have come to rest, since those are what shortcuts are kept for.
class CalmScene : public RandomScene {
public:
    explicit CalmScene(std::uint64_t seed) : RandomScene(seed) {
        scene.settings().tick_rate = one_of<std::uint32_t>({15, 20, 30, 60});
        scene.singletons.with(Meddling{centre, one_of({0.02_fx, 0.1_fx, 0.5_fx})});
        scene.add_prefab("crate").with(Collider::box({0.6_fx, 0.6_fx, 0.6_fx})).with(BodyTuning{.mass = 20});
        scene.add_prefab("sleeper")
            .with(Collider::sphere(0.4_fx))
            .with(Body{.asleep = true})
            .with(BodyTuning{.mass = 5});
        scene.add_prefab("shot").with(Collider::sphere(0.1_fx)).with(ProjectileTuning{.bounce = one_in(2)});
        scene.add_prefab("pool").with(Collider::box({4, 4, 2}).as_trigger()).with(Water{});
        // Half of the scenes are rid of the bustle, so that more comes to rest.
        if (one_in(2)) {
            for (std::size_t i = first_thing_ + players + 2; i < scene.entities.size(); ++i)
                scene.entities[i].parts.clear();
        }
        for (int shelves = 0; shelves < 3; ++shelves) add_shelf({4 * shelves - 4, random_.between(-4, 4), 3});
        add_families();
        add_ways();
        if (one_in(2)) add_figures();
        if (one_in(16)) add_crowd();
    }

private:
    /// A stack on a platform that may be static, kinematic, a mover or a body that hangs from a joint.
    void add_shelf(const Vec3& place) {
        Blueprint& shelf = scene.add().at(centre + place).with(Collider::box({2, 2, 0.2_fx}));
        const std::uint64_t kind = random_.below(5);
        if (kind == 1) shelf.with(Body{.kinematic = true});
        if (kind == 2) shelf.with(Trajectory{.speed = 1});
        if (kind == 3) shelf.with(BodyTuning{.mass = 100}).with(Joint{});
        if (kind == 4) shelf.with(Health{30}).with(RespawnTuning{.delay = 0.2_fx});
        for (int level = 0, levels = static_cast<int>(random_.integer(1, 3)); level < levels; ++level) {
            Blueprint& crate = scene.add().at(centre + place + Vec3{0, 0, 0.4_fx + 0.6_fx * level});
            crate.with(one_of({Collider::box({0.6_fx, 0.6_fx, 0.6_fx}), Collider::cylinder(0.4_fx, 0.6_fx)}));
            crate.with(Body{.asleep = one_in(3)}).with(BodyTuning{.mass = 20});
            if (one_in(2)) crate.with(Health{30}).with(RespawnTuning{.delay = half(random_.fraction())});
            if (one_in(8)) crate.with(Car{}).with(Seat{});
            if (one_in(8)) crate.with(Joint{.to = any_earlier(), .kind = JointKind::ball});
        }
    }

    /// A prefab with an attached child and a jointed one, and the same in the scene as a section.
    void add_families() {
        HullPoints wedge;
        for (const Vec3& point : {Vec3{}, Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}}) wedge.points.push_back(point);
        const auto fill = [&](Blueprint& cart, Blueprint& flag, Blueprint& trailer, Entity top) {
            cart.with(Collider::hull()).with(wedge).with(BodyTuning{.mass = 30}).with(Health{30}).with(Respawn{});
            flag.at({0, 0, 1}).with(Collider::sphere(0.1_fx)).with(GravityTuning{.automatic = false, .of = top});
            trailer.at({-1, 0, 0})
                .with(any_shape(0.5_fx))
                .with(BodyTuning{.mass = 9})
                .with(Joint{.to = top, .kind = JointKind::ball});
        };
        const PrefabId prefab{static_cast<std::uint32_t>(scene.prefabs.size())};
        Blueprint& cart = scene.add_prefab("cart");
        Blueprint& flag = scene.add_child(prefab, "flag");
        fill(cart, flag, scene.add_child(prefab, "trailer"), Scene::reference(prefab));
        const std::size_t top = scene.entities.size();
        Blueprint& placed = add().with(Section{scene.label("cart"), !one_in(3)});
        Blueprint& its_flag = scene.add_child(top, "flag");
        fill(placed, its_flag, scene.add_child(top, "trailer"), Scene::reference(top));

        Match match{.score_limit = 1, .round_delay = 0.2_fx, .rounds = 0, .max_lag = 0.2_fx};
        match.characters.push_back({static_cast<std::uint32_t>(scene.prefabs.size())});
        scene.add_prefab("guest").with(Character{}).with(Health{});
        scene.singletons.with(match);
    }

    /// A ladder to a one-way shelf, and a link of any kind.
    void add_ways() {
        const Vec3 floor = centre - Vec3{0, 0, half_room};
        Collider shelf = Collider::box({3, 3, 0.2_fx});
        shelf.one_way = true;
        scene.add().at(floor + Vec3{5.5_fx, 5, 2.5_fx}).with(shelf);
        scene.add().at(floor + Vec3{3.9_fx, 5, 1.5_fx}).with(Collider::box({0.2_fx, 3, 3}).as_trigger()).with(Ladder{});
        const NavLink link{.kind = static_cast<LinkKind>(random_.below(6)),
                           .from = Target::at(floor + Vec3{-6, -6, 0}),
                           .to = Target::at(floor + Vec3{-6, -3, 0})};
        scene.add().at(floor + Vec3{-6, -5, 0}).with(Collider::sphere(0.5_fx).as_trigger()).with(link);
    }

    /// A character and a prop that run, swing a fist, carry a child in their hand and fall as ragdolls.
    void add_figures() {
        const Label run = scene.label("run"), head = scene.label("head");
        AnimationStates states;
        states.states.push_back({.clip = scene.label("flinch"), .on = scene.label("damage"), .layer = 1});
        states.states.push_back({.by = BlendBy::speed, .root_motion = one_in(2)});
        states.states[1].blend.push_back({scene.label("idle")});
        states.states[1].blend.push_back({run, {}, 2});
        AnimationMarkers markers;
        markers.markers.push_back({.clip = run, .hitbox = head, .until = 0.3_fx, .push = 9, .damage = 20});
        const Ragdoll ragdoll{{static_cast<std::uint32_t>(scene.prefabs.size())}};
        scene.add_prefab("limb");
        const Skeleton skeleton{scene.add_skeleton(workloads::figure::skeleton(false))};
        for (const bool is_character : {true, false}) {
            Blueprint& figure = add(false).with(skeleton).with(states).with(markers).with(ragdoll);
            figure.with(workloads::figure::hitboxes(scene)).with(Health{30}).with(RespawnTuning{.delay = 1});
            if (is_character) figure.with(Character{});
            scene.add_child(scene.entities.size() - 1, "torch")
                .with(Attachment{.socket = scene.label("hand.r")})
                .with(Collider::sphere(0.1_fx));
        }
    }

    /// Enough for threads to share.
    void add_crowd() {
        for (int i = 0; i < 80; ++i) {
            const Vec3 place{Fixed{i % 10} - 4.5_fx, Fixed{i / 10} - 4, 6};
            scene.add().at(centre + place).with(Collider::sphere(0.3_fx)).with(BodyTuning{.mass = 5});
        }
        for (int i = 0; i < 520; ++i)
            add().with(ProjectileTuning{.bounce = true}).with(Velocity{any_point(random_, 9)});
        for (int i = 0; i < 18; ++i) add(false).with(Character{});
    }
};

/// One call. Each draw has a statement of its own, since compilers order arguments differently.
class Meddler {
public:
    Meddler(World& world, Random& random) : world_(world), random_(random) {}

    void meddle() {
        constexpr std::array groups{&Meddler::move,    &Meddler::change_life,   &Meddler::change_components,
                                    &Meddler::write,   &Meddler::push,          &Meddler::change_joints,
                                    &Meddler::fight,   &Meddler::change_fields, &Meddler::retune,
                                    &Meddler::referee, &Meddler::animate};
        (this->*groups[random_.below(groups.size())])();
    }

private:
    /// More often one that has a T, if any has.
    template <Declared T>
    Entity pick() {
        const auto column = world_.column<T>();
        if (column.size() == 0 || random_.chance(0.1_fx)) return {static_cast<std::uint32_t>(random_.below(60)), 1};
        std::uint32_t index = column.next(0);
        for (std::uint64_t skips = random_.below(column.size()); skips > 0; --skips) index = column.next(index + 1);
        return world_.entity_at(index);
    }
    template <Declared T>
    const T& any_value() {
        const std::span<const T> values = world_.rules().values<T>();
        return values[random_.below(values.size())];
    }
    PrefabId any_prefab() { return {static_cast<std::uint32_t>(random_.below(world_.rules().names("prefab").size()))}; }

    void move() {
        Transform at = world_.exists(a_) ? *world_.find<Transform>(a_) : Transform{};
        switch (random_.below(8)) {
            case 0:
                world_.set(a_, at);
                break;
            case 1:
                world_.set(a_, Transform{place_, any_rotation(random_)});
                break;
            case 2:
                at.position += any_point(random_, 0.01_fx);
                world_.move_to(a_, at);
                break;
            case 3:
                attach(world_, a_, b_, {.outlives = flag_});
                break;
            case 4:
                detach(world_, pick<Attachment>());
                break;
            case 5:
                retarget(world_, pick<Trajectory>(), flag_ ? Target::on(a_) : Target::at(place_));
                break;
            case 6:
                flag_ ? world_.set(a_, Conveyed{}) : world_.remove<Conveyed>(pick<Conveyed>());
                break;
            default:
                move_and_slide(world_, b_);
        }
    }

    void change_life() {
        switch (random_.below(5)) {
            case 0:
                world_.spawn(any_prefab(), {place_, {}}, b_);
                break;
            case 1:
                world_.despawn(a_);
                break;
            case 2:
                world_.renew(a_, {place_, {}});
                break;
            case 3:
                if (world_.exists(a_)) world_.renew(a_, *world_.find<Transform>(a_));
                break;
            default:
                launch(world_, {world_.rules().prefab("shot"), {place_, {}}, any_point(random_, 20), a_});
        }
    }

    template <Declared... Ts>
    void change_one_of() {
        const std::array tables{world_.rules().table(Role::component, type_of<Ts>)...};
        const TableId table = tables[random_.below(tables.size())];
        const Entity entity = flag_ ? a_ : b_;
        if (random_.chance(0.25_fx)) {
            world_.remove(table, entity);
        } else {
            world_.enable(table, entity, !world_.is_enabled(table, entity));
        }
    }
    void change_components() {
        switch (random_.below(8)) {
            case 0:
                world_.set(a_, any_value<Collider>());
                break;
            case 1:
                world_.set(a_, any_value<BodyTuning>());
                break;
            case 2:
                world_.set(b_, Body{.asleep = flag_});
                break;
            case 3:
                world_.set(b_, Velocity{});
                world_.set(b_, Spin{});
                break;
            case 4:
            case 5:
                change_one_of<Body, Collider>();
                break;
            default:
                change_one_of<BodyTuning, Velocity, Spin, Character, Projectile, Trajectory, Attachment, Car, Health,
                              Modifiers, Controls, Conveyed>();
        }
    }

    /// Through references, of which the world is not told.
    void write() {
        auto* body = world_.find<Body>(a_);
        auto* velocity = world_.find<Velocity>(flag_ ? a_ : pick<Projectile>());
        switch (random_.below(6)) {
            case 0:
                if (body != nullptr) body->asleep = !body->asleep;
                break;
            case 1:
                if (body != nullptr) body->kinematic = !body->kinematic;
                break;
            case 2:
                if (velocity != nullptr) velocity->linear = any_point(random_, 2);
                break;
            case 3:
                if (velocity != nullptr) velocity->linear = {};
                break;
            case 4:
                if (auto* spin = world_.find<Spin>(a_)) spin->degrees = any_point(random_, flag_ ? 90 : 0);
                break;
            default:
                if (auto* modifiers = world_.find<Modifiers>(pick<Modifiers>()))
                    modifiers->gravity = random_.between(-1, 2);
        }
    }

    void push() {
        const Push push{any_point(random_, 100), {}, flag_ ? std::optional{place_} : std::nullopt};
        switch (random_.below(5)) {
            case 0:
                apply_impulse(world_, a_, push);
                break;
            case 1:
                apply_force(world_, b_, push);
                break;
            case 2:
                apply_blast(world_, {.radius = 3, .impulse = 100, .damage = 20}, place_, b_);
                break;
            case 3:
                flag_ ? world_.set(a_, Thruster{.force = 50}) : world_.remove<Thruster>(pick<Thruster>());
                break;
            default:
                world_.set(flag_ ? a_ : b_, Modifiers{.gravity = random_.between(-1, 2)});
        }
    }

    void change_joints() {
        const Entity jointed = pick<Joint>();
        auto* joint = world_.find<Joint>(jointed);
        switch (random_.below(5)) {
            case 0:
                world_.set(a_, Joint{.to = flag_ ? b_ : Entity{}, .kind = static_cast<JointKind>(random_.below(5))});
                break;
            case 1:
                world_.remove<Joint>(jointed);
                break;
            case 2:
                world_.enable<Joint>(jointed, flag_);
                break;
            case 3:
                if (joint != nullptr) {
                    joint->motor_speed = random_.between(-90, 90);
                    joint->motor_force = flag_ ? 500 : 0;
                }
                break;
            default:
                if (joint != nullptr) joint->break_force = 10;
        }
    }

    void fight() {
        const Entity character = pick<Character>();
        switch (random_.below(6)) {
            case 0:
            case 1:
                hurt(world_, {pick<Health>(), b_, 100});
                break;
            case 2:
                heal(world_, character, 20);
                break;
            case 3:
                give_weapon(world_, character, any_prefab());
                break;
            case 4:
                enter_vehicle(world_, character, pick<Seat>());
                break;
            default:
                leave_vehicle(world_, character);
        }
    }

    void change_fields() {
        const Entity field = pick<GravityField>(), pool = pick<Water>();
        switch (random_.below(8)) {
            case 0:
                if (auto* own = world_.find<GravityField>(field)) own->strength = random_.between(-15, 15);
                break;
            case 1:
                world_.enable<GravityField>(field, flag_);
                break;
            case 2:
                assign_gravity(world_, a_, flag_ ? field : Entity{});
                break;
            case 3:
                world_.set(flag_ ? field : pool, Transform{place_, {}});
                break;
            case 4:
                if (auto* water = world_.find<Water>(pool)) water->current = any_point(random_, 2);
                break;
            case 5:
                if (auto* water = world_.find<Water>(pool)) water->density = random_.between(0, 3000);
                break;
            case 6:
                world_.enable<Water>(pool, flag_);
                break;
            default:
                world_.enable<Collider>(random_.chance(0.5_fx) ? field : pool, flag_);
        }
    }

    /// Gives any number of a tuning any value: within its range, near what it was, or beyond all reason.
    template <Declared T>
    void retune_any_number() {
        const Entity entity = pick<T>();
        const std::span<const Leaf> leaves =
            world_.rules().table(world_.rules().table(Role::component, type_of<T>)).layout.leaves();
        const Leaf& leaf = leaves[random_.below(leaves.size())];
        world_.change<T>(entity, [&](T& value) {
            auto* row = reinterpret_cast<std::byte*>(&value);
            if (leaf.type->kind == Kind::fixed) {
                leaf.write(row,
                           (Fixed::from_raw(leaf.read(row)) * random_.between(0.5_fx, 2) + (flag_ ? 0.1_fx : 0)).raw());
            } else if (leaf.type->kind != Kind::entity && !leaf.path.ends_with(".count")) {
                leaf.write(row, leaf.clamped(random_.integer(0, 4)));
            }
        });
    }
    void retune() {
        constexpr std::array kinds{
            &Meddler::retune_any_number<Collider>,         &Meddler::retune_any_number<BodyTuning>,
            &Meddler::retune_any_number<CharacterTuning>,  &Meddler::retune_any_number<WeaponTuning>,
            &Meddler::retune_any_number<ProjectileTuning>, &Meddler::retune_any_number<TrajectoryTuning>,
            &Meddler::retune_any_number<GravityTuning>,    &Meddler::retune_any_number<CarTuning>};
        const Fixed size = random_.between(0.5_fx, 2);
        Hitboxes hitboxes;
        hitboxes.all.push_back({.position{0, 1, 0}, .radius = half(size), .shape = ShapeKind::capsule, .height = 2});
        switch (random_.below(7)) {
            case 0:
                world_.set(flag_ ? a_ : pick<HullPoints>(), Scale{{size, size, size}});
                break;
            case 1:
                world_.change<CharacterTuning>(pick<Character>(), [&](CharacterTuning& moves) {
                    moves.coyote_time = moves.jump_buffer = moves.jump_cut = half(size);
                    moves.air_jumps = 1;
                    if (flag_) moves.lock.push_back(static_cast<Freedom>(random_.below(6)));
                });
                break;
            case 2:
                world_.set(pick<Health>(), hitboxes);
                world_.set(pick<Weapon>(), WeaponTuning{.range = 3, .damage = 30, .kind = WeaponKind::melee});
                break;
            case 3:
                world_.change<Collider>(
                    b_, [&](Collider& collider) { (flag_ ? collider.one_way : collider.trigger) ^= true; });
                break;
            default:
                (this->*kinds[random_.below(kinds.size())])();
        }
    }

    void animate() {
        const Entity figure = pick<Animation>();
        const Label name{static_cast<std::uint32_t>(random_.below(world_.rules().names(Label::names).size()))};
        switch (random_.below(8)) {
            case 0:
                flag_ ? start_ragdoll(world_, figure, {{0, 90, 0}, {}, place_}) : end_ragdoll(world_, figure);
                break;
            case 1:
                attach(world_, a_, figure, {name});
                break;
            case 2:
                flag_ ? stop_playing(world_, figure)
                      : world_.enable<Animation>(figure, !world_.is_enabled<Animation>(figure));
                break;
            case 3:
                flag_ ? retune_any_number<Skeleton>() : retune_any_number<AnimationStates>();
                break;
            case 4:
                flag_ ? retune_any_number<Hitboxes>() : retune_any_number<AnimationTuning>();
                break;
            case 5:
                flag_ ? world_.remove<Skeleton>(figure) : world_.set(b_, world_.find_or_default<Skeleton>(figure));
                break;
            default:
                play(world_, figure, flag_ ? name : world_.rules().label("run"),
                     {.layer = a_.index % 3, .loop = b_.index % 2 == 0});
        }
    }

    void referee() {
        const Entity child = pick<Child>();
        switch (random_.below(16)) {
            case 0:
                flag_ ? start_round(world_) : start_match(world_);
                break;
            case 1:
                end_round(world_, pick<Score>());
                break;
            case 2:
                world_.renew_scene([&](Entity entity) { return entity.index % 5 == a_.index % 5; });
                break;
            case 3:
                flag_ ? world_.remove<Child>(child) : world_.despawn(child);
                break;
            case 4:
                world_.renew(flag_ ? child : world_.find_or_default<Child>(child).of, {place_, {}});
                break;
            case 5:
                world_.enable<NavLink>(pick<NavLink>(), flag_);
                break;
            case 6:
            case 7:
                switch_section(world_, world_.rules().label("cart"), flag_);
                break;
            default:
                for (const Entered& entered : world_.previous_events<Entered>()) heal(world_, entered.entity, 1);
                for (const Died& died : world_.previous_events<Died>())
                    world_.despawn(world_.child(died.entity, "flag"));
        }
    }

    World& world_;
    Random& random_;
    const Entity a_ = pick<Body>();
    const Entity b_ = pick<Transform>();
    const Vec3 place_ = world_.singleton<Meddling>().centre + any_point(random_, 5);
    const bool flag_ = random_.chance(0.5_fx);
};

inline void convey(World& world) {
    const auto conveyed = world.column<Conveyed>();
    const auto children = world.column<Attachment>();
    for (std::uint32_t word = 0; word < conveyed.words(); ++word) {
        const std::uint64_t own = conveyed.enabled_bits(word) & ~children.enabled_bits(word);
        const modules::BulkMove moves = world.begin_bulk_move(word);
        modules::for_each_bit(word, own,
                              [&](std::uint32_t index) { moves.translate(index % 64, conveyed[index].step); });
        world.end_bulk_move(word, own);
    }
}

inline RulesBuilder game() {
    RulesBuilder builder = RulesBuilder::standard();
    modules::add_motion<Conveyed>(builder);
    builder.keep_events<Entered>().keep_events<Died>();
    builder.singleton<Meddling>().system(Phase::movers, "convey", convey);
    for (const Phase phase :
         {Phase::input, Phase::movers, Phase::characters, Phase::projectiles, Phase::bodies, Phase::senses}) {
        const std::string name = "meddle " + std::to_string(static_cast<int>(phase));
        builder.system(phase, name, [name](World& world) {
            Random random = world.random({}, name);
            while (random.chance(world.singleton<Meddling>().rate)) Meddler{world, random}.meddle();
        });
    }
    return builder;
}

}  // namespace fixstep::random_game
