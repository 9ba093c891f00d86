#include "fuzz/games.hpp"

#include <fixstep/scene/load.hpp>
#include <fixstep/sim/character.hpp>

#include <fixstep/sim/internal/contact_points.hpp>
#include <fixstep/sim/internal/last_tick.hpp>
#include <fixstep/sim/internal/nav_outline.hpp>
#include "corpus/corpus.hpp"

namespace fixstep::fuzz {
namespace {

enum class Gear : std::uint8_t { low, high };
FIXSTEP_CHOICE(Gear, "low", "high");

struct Stick {
    Axis tilt;
    std::int16_t dial = 0;
    bool horn = false;
    Gear gear = Gear::low;
};
FIXSTEP_RECORD(Stick, "stick", (tilt, between(-1, 1)), dial, (horn, predicted_as_zero), gear);

struct Wish {
    Vec3 place;
    Quat turn;
    Ticks delay;
    Key ticket;
    List<Entity, 2> units;
    PrefabId build;
    Gear gear = Gear::low;
    bool urgent = false;
    std::array<std::uint8_t, 2> marks{};
};
FIXSTEP_RECORD(Wish, "wish", (place, between(-50, 50)), turn, delay, ticket, units, build, gear, urgent, marks);

struct Token {
    std::uint32_t player = 0;
    std::uint32_t sum = 0;
};
FIXSTEP_COMPONENT(Token, "token", player, sum);

void move_tokens(World& world, bool is_odd) {
    for (auto [entity, token, at] : world.each<Token, Transform>()) {
        const auto& stick = world.input<Stick>(token.player);
        world.move_to(entity, {at.position + Vec3{stick.tilt.value(), 0, 0}});
        token.sum += static_cast<std::uint32_t>(stick.dial) + (is_odd && world.tick() == 12 ? 1 : 0);
    }
    for (auto [player, wish] : world.commands<Wish>()) {
        for (const Entity unit : wish.units) world.despawn(unit);
        world.spawn(wish.build, {wish.place, wish.turn});
        world.emit(wish);
    }
}

RulesBuilder make_toy_game(bool is_odd) {
    RulesBuilder game = with_toy_inputs({});
    game.game("toy", "1").component<Token>().event<Wish>();
    return game.system(Phase::movers, "tokens", [is_odd](World& world) { move_tokens(world, is_odd); });
}

}  // namespace

const RulesBuilder& standard_game() {
    static const RulesBuilder game = RulesBuilder::standard();
    return game;
}

const std::vector<Subject>& subjects() {
    static const std::vector<Subject> all = [] {
        std::vector<Subject> loaded;
        for (const std::filesystem::path& folder : corpus::subjects()) {
            const Rules rules = *load_rules(standard_game(), folder / "scene.toml");
            loaded.push_back({folder, rules, *InputLog::load(rules, folder / "inputs.csv")});
        }
        return loaded;
    }();
    return all;
}

void play_on(World& world) {
    // As the viewer reads a state.
    detail::touching_points(world);
    for (auto [entity, character] : world.each<Character>()) detail::path_outline(world, entity);

    Inputs inputs{world.rules()};
    for (const bool presses : {false, true, false}) {
        const Controls controls{1, -1, 1, 90, 30, 45, 10, presses, presses, true, presses, presses, presses};
        for (std::uint32_t player = 0; player < world.rules().settings().players; ++player)
            inputs.set(player, controls);
        world.step(inputs);
        for (const World::Event& event : world.all_events())
            require(!world.rules().table(event.table).layout.malformed(event.row), "an event is well formed");
    }
    Snapshot state;
    world.save(state);
    const Result<Snapshot> loaded = Snapshot::from_bytes(world.rules(), state.bytes());
    require((loaded && world.restore(*loaded)) == (world.tick() <= detail::last_possible_tick),
            "a state that was saved can be loaded, up to the last tick");
}

RulesBuilder with_toy_inputs(RulesBuilder game) { return game.input<Stick>().command<Wish>(); }

const RulesBuilder& toy_game(bool is_odd) {
    static const RulesBuilder even = make_toy_game(false), odd = make_toy_game(true);
    return is_odd ? odd : even;
}

const Rules& toy_rules() {
    static const Rules rules = [] {
        Scene scene;
        scene.settings() = {.players = 2, .capacity = 8};
        scene.add_prefab("spare").with(Token{}).with(Collider::sphere(1));
        scene.add("floor").with(Collider::box({9, 9, 1}));
        scene.add("one").with(Token{0});
        scene.add("two").with(Token{1});
        return *toy_game().build(scene);
    }();
    return rules;
}

void toy_inputs(std::int64_t tick, Inputs& inputs) {
    for (const std::uint32_t player : {0U, 1U}) {
        inputs.set(player, Stick{Fixed{tick % 5} / 7, static_cast<std::int16_t>(tick / 3), tick % 4 == 0});
        if (tick % 9 != 4 + player) continue;
        Wish wish{.place = {tick, 1, 2}, .build = {0}};
        wish.units.push_back({2, 1});
        inputs.add_command(player, wish);
    }
}

}  // namespace fixstep::fuzz
