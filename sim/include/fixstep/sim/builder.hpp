#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include <fixstep/core/result.hpp>
#include <fixstep/sim/rules.hpp>

namespace fixstep {

class World;

/// The parts of a tick, in the order in which they run. Within one, systems run in the order of their addition.
enum class Phase : std::uint8_t {
    input,
    gravity,
    movers,
    characters,
    projectiles,
    bodies,
    attachments,
    triggers,
    weapons,
    blasts,
    damage,
    spawns,
    senses,
};

/// A system keeps nothing of its own from tick to tick, and doesn't allocate, throw, block or do I/O.
using System = std::function<void(World&)>;

/// What a load hook is given: one entity or prefab that is being loaded into the rules.
struct Loading {
    struct Refusal {
        std::string key{};
        std::string cause{};
    };

    Blueprint blueprint{};         ///< The hook may change its components and add more.
    const Scene* scene = nullptr;  ///< The original scene: no hook has changed it, and it may not have been checked.
    Settings settings{};           ///< `players` and `capacity` are 0 where the scene leaves them open.
    std::vector<Blueprint::Part> offers{};
    std::vector<Refusal> refusals{};
    std::uint32_t players_used = 0;  ///< Raise it to one past any slot that the blueprint needs.
    /// Add the number of entities that the blueprint spawns, at start or to live at one time, for the default capacity.
    std::uint32_t spawns = 0;
    const Rules* rules = nullptr;  ///< Unfinished: the rules have their tables and plugins, but nothing of the scene.
    std::uint32_t copies = 0;  ///< Of a prefab: how many, each with its `spawns`, the default capacity must allow for.
    bool has_static_parent = false;  ///< Whether it is a Child of a static entity.

    /// Puts one more value of a tuning component into the rules, so that the state need not hold it when it is set.
    template <Declared T>
    void offer(const T& tuning) {
        offers.push_back(Blueprint{}.with(tuning).parts.front());
    }

    /// Fails the load. The error gives the scene's line for `key`, such as "character.height".
    void refuse(std::string key, std::string cause) { refusals.push_back({std::move(key), std::move(cause)}); }
};

namespace modules {

/// What a function of RulesBuilder::bake is given: a scene that has passed its checks, and rules that lack only their
/// baked_scene and the results of later bakes.
struct Baking {
    const Rules& rules;
    std::span<const Loading> prefabs{};
    std::span<const Loading> entities{};
    /// Fails the load, as Loading::refuse does.
    std::function<void(const Blueprint& blueprint, std::string_view key, std::string cause)> refuse{};
};

}  // namespace modules

namespace detail {

struct LoadHook {
    std::string_view type;
    std::function<void(Loading&)> run;
};

using EntityHook = std::function<void(World&, Entity)>;

/// What World::set and World::remove run for one type of component.
struct ChangeHooks {
    std::vector<std::function<std::string_view(const World&, Entity, const void*)>> can_set;
    std::vector<std::function<std::string_view(const Rules&, const void*)>> can_hold;
    std::vector<std::function<void(World&, Entity, const void*)>> before_set;
    std::vector<EntityHook> on_set;
    std::vector<EntityHook> on_remove;
};

struct ScratchMaker {
    std::uint64_t key;
    std::function<std::shared_ptr<void>(World&)> make;
};

struct BakeMaker {
    std::uint64_t key;
    std::function<std::shared_ptr<const void>(const Baking&)> make;
};

/// Plugins by the `name` of their type.
using Plugins = std::map<std::string_view, std::vector<std::shared_ptr<const void>>>;

/// How stored rows of one former layout become rows of a present type.
struct Migration {
    const Type* former;
    std::string_view present;
    std::function<void(const std::byte* former, std::byte* present)> finish{};  ///< May be empty.
    const Type* present_type = nullptr;                                         ///< Set together with `finish`.
};

/// What a game has said about the files that its older versions stored.
struct TypeHistory {
    std::vector<Migration> migrations;
    std::set<std::string, std::less<>> retired;
    std::map<std::string_view, System> caches;  ///< By type name: what to run when its rows are dropped.
};

}  // namespace detail

/// Collects a game's types and systems, and joins them with a scene into Rules.
///
/// A mistake, such as two systems of one name, comes back as an error from build().
class RulesBuilder {
public:
    /// Entities, transforms and colliders, with no systems.
    RulesBuilder();
    /// Returns a builder with all of fixstep's own components and systems, added by the same functions as a game's.
    /// Later releases add more. Where a game has given one of their names to something of its own, the game's meaning
    /// wins.
    static RulesBuilder standard();

    /// Replays name the game that made them, and only that game verifies them.
    RulesBuilder& game(std::string name, std::string version);

    /// A type named "x.tuning" goes with the component "x": a scene's table `x` fills in both.
    template <Declared T>
    RulesBuilder& component() {
        return declare(Role::component, type_of<T>);
    }
    template <Declared T>
    RulesBuilder& singleton() {
        return declare(Role::singleton, type_of<T>);
    }
    template <Declared T>
    RulesBuilder& player_state() {
        return declare(Role::player, type_of<T>);
    }
    /// Its fields, which are Axis, bool, integers or choices, become columns of input logs.
    template <Declared T>
    RulesBuilder& input() {
        return declare(Role::input, type_of<T>);
    }
    template <Declared T>
    RulesBuilder& command() {
        return declare(Role::command, type_of<T>);
    }
    /// A list, a queue or an event holds at most `rows_per_entity` times the world's capacity; with 0, a single row.
    template <Declared T>
    RulesBuilder& list(std::uint32_t rows_per_entity = 4) {
        return declare(Role::list, type_of<T>, rows_per_entity);
    }
    template <Declared T>
    RulesBuilder& queue(std::uint32_t rows_per_entity = 4) {
        return declare(Role::queue, type_of<T>, rows_per_entity);
    }
    /// A field `Entity entity` says whom the event is about.
    template <Declared T>
    RulesBuilder& event(std::uint32_t rows_per_entity = 4) {
        return declare(Role::event, type_of<T>, rows_per_entity);
    }
    /// Keeps the events of one type, which must have been declared, as state for one more tick: see
    /// World::previous_events.
    template <Declared T>
    RulesBuilder& keep_events() {
        return keep_events(type_of<T>, detail::kept_type_of<T>);
    }
    /// The same, for bindings. `kept` is the event's type with detail::kept_prefix before its name.
    RulesBuilder& keep_events(const Type& event, const Type& kept);
    /// Any of the above, for a field table that is made at run time. It must outlive the rules.
    RulesBuilder& declare(Role role, const Type& type, std::uint32_t rows_per_entity = 0);

    /// Makes Rules::label know a word, whether or not the scene uses it. To keep saved games valid, declare new labels
    /// after the old ones.
    RulesBuilder& label(std::string name);

    /// Runs once for each entity and prefab of the scene that has a T, to check it or to complete it. The latest
    /// hook runs first, so a game's own comes before the standard checks.
    template <Declared T>
    RulesBuilder& on_load(std::function<void(Loading&)> hook) {
        return on_load(type_of<T>.name, std::move(hook));
    }
    /// Runs once when a non-static entity gets a T. For World::set that is at once; for a spawn, after all of the
    /// entity's components are there; for the scene, after all of its entities are there. It doesn't run on a restore.
    template <Declared T>
    RulesBuilder& on_start(std::function<void(World&, Entity)> hook) {
        return on_start(type_of<T>.name, std::move(hook));
    }

    /// Load hooks don't run for World::set. This one is asked before each set of a T, and returns why that cannot work,
    /// or "" if it can. The text must outlive the world.
    template <Declared T>
    RulesBuilder& can_set(std::function<std::string_view(const World&, Entity, const T&)> check) {
        return can_set(type_of<T>.name, [check](const World& world, Entity entity, const void* value) {
            return check(world, entity, *static_cast<const T*>(value));
        });
    }
    /// Is asked about each value of the tuning T that the rules don't hold, whether it is set or comes in a snapshot,
    /// once its fields are known to be within their ranges. It answers as for can_set.
    template <Declared T>
    RulesBuilder& can_hold(std::string_view (*check)(const Rules&, const T&)) {
        change_hooks_[type_of<T>.name].can_hold.push_back(
            [check](const Rules& rules, const void* value) { return check(rules, *static_cast<const T*>(value)); });
        return *this;
    }
    /// Runs when World::set has accepted a T, while the entity still has the old one. It must not despawn the entity.
    template <Declared T>
    RulesBuilder& before_set(void (*hook)(World&, Entity, const T&)) {
        change_hooks_[type_of<T>.name].before_set.push_back([hook](World& world, Entity entity, const void* value) {
            hook(world, entity, *static_cast<const T*>(value));
        });
        return *this;
    }
    /// Runs after each World::set of a T, and before its start hooks, to do what a load hook does for a scene.
    template <Declared T>
    RulesBuilder& on_set(std::function<void(World&, Entity)> hook) {
        change_hooks_[type_of<T>.name].on_set.push_back(std::move(hook));
        return *this;
    }
    /// Runs just before an entity loses its T to World::remove or World::renew, but not when it despawns.
    template <Declared T>
    RulesBuilder& on_remove(std::function<void(World&, Entity)> hook) {
        return on_remove(type_of<T>.name, std::move(hook));
    }
    /// Makes World::set refuse a T, with this text, for an entity that has no Needed.
    template <Declared T, Declared Needed>
    RulesBuilder& needs(std::string_view refusal) {
        return can_set<T>([refusal](const auto& world, Entity entity, const T& /*value*/) {
            return world.template find<Needed>(entity) != nullptr ? std::string_view{} : refusal;
        });
    }
    /// Makes World::set of a T add each of Others, with its defaults, that the entity lacks.
    template <Declared T, Declared... Others>
    RulesBuilder& brings() {
        return on_set<T>([](auto& world, Entity entity) {
            ((world.template find<Others>(entity) == nullptr && world.set(entity, Others{})), ...);
        });
    }

    /// The same hooks by a type's declared name, for bindings. The name must outlive the rules.
    RulesBuilder& on_load(std::string_view type, std::function<void(Loading&)> hook);
    RulesBuilder& on_start(std::string_view type, std::function<void(World&, Entity)> hook);
    RulesBuilder& on_remove(std::string_view type, std::function<void(World&, Entity)> hook);
    RulesBuilder& can_set(std::string_view type,
                          std::function<std::string_view(const World&, Entity, const void*)> check);

    /// Adds a system at the end of its phase.
    RulesBuilder& system(Phase phase, std::string name, System run);
    /// Adds a system just before the one named `other`.
    RulesBuilder& system_before(std::string_view other, std::string name, System run);
    /// Puts other code in the place of a system.
    RulesBuilder& replace_system(std::string_view name, System run);
    RulesBuilder& remove_system(std::string_view name);

    /// Gives each world a T of its own, constructed from the World before it has entities: see World::scratch. What T
    /// keeps from tick to tick may save work, but must never change a result. If `is_needed` returns false for the
    /// rules, their worlds get no T. T must have a `static constexpr std::string_view name`, as must the types of bake
    /// and plugin. No two kinds of scratch may have one name, nor two bakes.
    template <class T>
    RulesBuilder& scratch(bool (*is_needed)(const Rules&) = nullptr) {
        return add_scratch(T::name, {detail::name_key<T>, [is_needed](auto& world) -> std::shared_ptr<void> {
                                         if (is_needed != nullptr && !is_needed(world.rules())) return nullptr;
                                         return std::make_shared<T>(world);
                                     }});
    }
    template <class T>
    [[nodiscard]] bool has_scratch() const {
        return has_scratch(detail::name_key<T>);
    }
    /// Precomputes data from the scene, once, at load: see Rules::baked. It is never stored or hashed, and may be null.
    template <class T>
    RulesBuilder& bake(std::shared_ptr<const T> (*make)(const modules::Baking&)) {
        return add_bake(T::name, {detail::name_key<T>, make});
    }
    /// Keeps a value, usually of functions, by which one module extends another: see Rules::for_each_plugin.
    template <class Plugin>
    RulesBuilder& plugin(Plugin value) {
        plugins_[Plugin::name].push_back(std::make_shared<const Plugin>(std::move(value)));
        return *this;
    }
    /// For fixstep's own modules: whatever `add` declares is standard, and may have a name that starts with "fixstep.".
    RulesBuilder& add_standard(void (*add)(RulesBuilder&));

    /// Declares an old layout of one of the game's types, under the same name, for opening snapshots of release 0.1.0,
    /// which don't describe their types. Later snapshots do, and don't need this.
    template <Declared Former>
    RulesBuilder& former_layout() {
        return former_layout(type_of<Former>);
    }
    /// The same, for a field table that is made at run time. It must outlive the rules.
    RulesBuilder& former_layout(const Type& former);
    /// For a type or a field that has been renamed, or whose meaning has changed. A stored row with the name and the
    /// fields of Former becomes a T: first the fields that both have are copied, and then `finish` is called. So does a
    /// row with some other fields, if it has a field of Former that T lacks.
    template <Declared Former, Declared T>
    RulesBuilder& migrate(void (*finish)(const Former&, T&)) {
        history_.migrations.push_back({&type_of<Former>, type_of<T>.name,
                                       [finish](const std::byte* former, std::byte* present) {
                                           finish(*detail::row_as<Former>(former), *detail::row_as<T>(present));
                                       },
                                       &type_of<T>});
        return *this;
    }
    /// Lets files open that hold rows of a type which the game no longer has. The rows are dropped.
    RulesBuilder& retire(std::string name);
    /// Marks T as state that only saves work. When a state was stored under another rules_version, or with other fields
    /// in T, a list of T is emptied and any other T is reset. `on_drop`, if given, runs once: it sees a list as it was,
    /// as far as its fields still fit, and any other T already reset.
    template <Declared T>
    RulesBuilder& cache(const System& on_drop = {}) {
        history_.caches[type_of<T>.name] = on_drop;
        return *this;
    }

    /// What has been declared so far.
    [[nodiscard]] std::span<const TableInfo> tables() const { return tables_; }
    [[nodiscard]] Game game() const;

    /// Checks the scene and reports everything that is wrong with it.
    [[nodiscard]] Result<Rules> build(const Scene& scene) const;
    /// The same, for what Rules::baked_scene gave in any release. Fields are matched by name, and new ones have their
    /// defaults.
    [[nodiscard]] Result<Rules> build(std::span<const std::byte> baked_scene) const;

private:
    struct NamedStartHook {
        std::string_view type{};
        std::function<void(World&, Entity)> run{};
    };
    struct NamedSystem {
        Phase phase{};
        std::string name{};
        System run{};
        bool is_standard = false;
    };

    [[nodiscard]] bool has_scratch(std::uint64_t key) const;
    RulesBuilder& add_scratch(std::string_view name, detail::ScratchMaker maker);
    RulesBuilder& add_bake(std::string_view name, detail::BakeMaker maker);
    /// Rules that have all that the builder has collected, and nothing of a scene.
    [[nodiscard]] Result<std::shared_ptr<detail::RulesData>> rules_without_scene() const;
    [[nodiscard]] Result<Rules> build(const Scene& scene, std::optional<std::uint64_t> stored_digest) const;
    /// The system's name without "fixstep.", unless a game's system has that name: like TableInfo::name.
    [[nodiscard]] std::string_view shown_name(const NamedSystem& system) const;
    std::vector<NamedSystem>::iterator find_system(std::string_view name);
    RulesBuilder& insert_system(std::vector<NamedSystem>::iterator place, NamedSystem added);

    Game game_;
    std::vector<TableInfo> tables_;
    std::vector<std::string> labels_;
    std::vector<detail::LoadHook> load_hooks_;
    std::vector<NamedStartHook> start_hooks_;
    std::map<std::string_view, detail::ChangeHooks> change_hooks_;
    std::vector<NamedSystem> systems_;
    std::set<std::string> removed_systems_;  ///< Only the standard systems that were removed.
    detail::Plugins plugins_;
    std::vector<detail::ScratchMaker> scratch_;
    std::vector<detail::BakeMaker> bakes_;
    detail::TypeHistory history_;
    bool has_standard_types_ = false;
    bool is_adding_standard_ = false;
    Error mistakes_;
};

}  // namespace fixstep
