#pragma once

#include <fixstep/fixstep.h>
#include <gmock/gmock.h>

#include <array>
#include <cstring>
#include <functional>
#include <memory>

namespace fixstep {

inline void ok(fxs_status status) { EXPECT_EQ(status, FXS_OK) << fxs_error(); }

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

/// Calls a function whose last argument is a new handle.
template <class T, class Make, class... Arguments>
Owned<T> own(void (*release)(T*), Make make, Arguments... arguments) {
    T* handle = nullptr;
    ok(make(arguments..., &handle));
    return {handle, release};
}

/// With gaps, as C leaves them.
struct Tally {
    std::uint8_t mood;
    std::int64_t sum;
    std::array<std::int16_t, 3> slots;
};

/// A floor, a character for each of two players, a prefab, and a system that does what the test says.
class CGame : public testing::Test {
protected:
    CGame() {
        const std::array<fxs_member, 3> members{
            {{.name = "mood", .choices = "calm,angry", .kind = FXS_CHOICE},
             {.name = "sum", .kind = FXS_INT64},
             {.low = -9 * FXS_ONE, .high = 9 * FXS_ONE, .name = "slots", .kind = FXS_INT16, .count = 3}}};
        for (const fxs_role role : {FXS_COMPONENT, FXS_SINGLETON, FXS_LIST, FXS_COMMAND, FXS_EVENT}) {
            ok(fxs_game_declare(game.get(), role, "tally", members.data(), members.size(), sizeof(Tally), nullptr, 0));
        }
        const auto run = [](fxs_world* lent, void* self) { static_cast<CGame*>(self)->system(lent); };
        ok(fxs_game_add_system(game.get(), FXS_PHASE_DAMAGE, "own", run, this));
        scene = own(fxs_scene_free, fxs_scene_new, game.get());
        set(FXS_SETTINGS, {{"world.tick_rate", "50"}, {"tally.mood", "angry"}});
        set(add(fxs_scene_add_prefab, "spark"), {{"lifetime.left", "0.1"}, {"tally", nullptr}});
        set(add(fxs_scene_add_entity, "floor"), {{"collider.shape", "box"},
                                                 {"collider.size.x", "90"},
                                                 {"collider.size.y", "90"},
                                                 {"collider.size.z", "2"},
                                                 {"transform.position.z", "-1"}});
        set(add(fxs_scene_add_entity, "p0"),
            {{"character.player", "0"}, {"character.walk_speed", "4"}, {"transform.position.z", "0.89"}});
        set(add(fxs_scene_add_entity, "p1"),
            {{"character.player", "1"}, {"transform.position.y", "3"}, {"transform.position.z", "0.89"}});
        rules = own(fxs_rules_free, fxs_rules_build, scene.get());
        world = own(fxs_world_free, fxs_world_new, rules.get(), nullptr);
        inputs = own(fxs_inputs_free, fxs_inputs_new, rules.get());
    }

    fxs_blueprint add(decltype(fxs_scene_add_entity) how, const char* name) const {
        fxs_blueprint blueprint = 0;
        ok(how(scene.get(), name, &blueprint));
        return blueprint;
    }
    void set(fxs_blueprint blueprint, std::initializer_list<std::pair<const char*, const char*>> values) const {
        for (const auto& [path, value] : values) ok(fxs_scene_set(scene.get(), blueprint, path, value));
    }
    [[nodiscard]] fxs_table table(fxs_role role, const char* name = "tally") const {
        fxs_table found = 0;
        ok(fxs_rules_table(rules.get(), role, name, &found));
        return found;
    }
    [[nodiscard]] fxs_field field(const char* path, fxs_role role = FXS_COMPONENT) const {
        fxs_field found = 0;
        ok(fxs_rules_field(rules.get(), role, path, &found));
        return found;
    }
    [[nodiscard]] fxs_entity entity(const char* name) const {
        fxs_entity found = 0;
        ok(fxs_rules_entity(rules.get(), name, &found));
        return found;
    }
    static std::int64_t get(const fxs_world* from, fxs_field which, std::uint64_t owner) {
        std::int64_t value = -1;
        ok(fxs_world_get(from, which, owner, &value));
        return value;
    }
    static std::uint64_t hash(const fxs_world* of) {
        std::uint64_t value = 0;
        ok(fxs_world_hash(of, &value));
        return value;
    }
    void step(int ticks) const {
        for (int i = 0; i < ticks; ++i) ok(fxs_world_step(world.get(), inputs.get()));
    }

    std::function<void(fxs_world*)> system = [](fxs_world*) {};
    Owned<fxs_game> game = own(fxs_game_free, fxs_game_new, "c", "1");
    Owned<fxs_scene> scene{nullptr, nullptr};
    Owned<fxs_rules> rules{nullptr, nullptr};
    Owned<fxs_world> world{nullptr, nullptr};
    Owned<fxs_inputs> inputs{nullptr, nullptr};
};

}  // namespace fixstep
