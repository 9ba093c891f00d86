#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include <fixstep/core/random.hpp>
#include <fixstep/sim/bulk_move.hpp>
#include <fixstep/sim/jobs.hpp>
#include <fixstep/sim/shape.hpp>
#include <fixstep/sim/snapshot.hpp>

namespace fixstep {
namespace detail {
class BroadPhase;
class Family;
struct Recipe;
struct WorldCaches;
}  // namespace detail
namespace modules {
class ParallelFor;
}

struct WorldOptions {
    std::optional<std::uint64_t> seed{};  ///< Overrides the scene's.
    Search search = Search::fastest;
    Jobs* jobs = nullptr;  ///< Threads for a big world. They must outlive the world, and change no result.
};

/// One run of some rules: the state, and the tick that advances it.
///
/// All memory is taken by the constructor. A pointer or a reference to a component stays valid until that component
/// is removed or the world is restored. Const functions may be called from several threads at once.
class World {
public:
    /// State 0: the scene as it was loaded.
    explicit World(Rules rules, const WorldOptions& options = {});
    World(World&& other) noexcept;
    World& operator=(World&& other) noexcept;
    ~World();

    // --- Time

    /// Runs every system once, taking state t to state t + 1.
    void step(const Inputs& inputs);
    /// The same, and calls `after_each_system` after each system, with its index in Rules::systems.
    void step(const Inputs& inputs, const std::function<void(std::size_t system)>& after_each_system);
    /// Whether a system is running.
    [[nodiscard]] bool is_stepping() const { return inputs_ != nullptr; }
    /// The number of the state. Inside a step, the number of the state that the step started from.
    [[nodiscard]] std::int64_t tick() const;
    /// The length of a tick in seconds. Count durations in Ticks, not by adding this up.
    [[nodiscard]] Fixed dt() const { return dt_; }
    [[nodiscard]] const Rules& rules() const { return rules_; }

    // --- The whole state

    /// Covers all of the state and nothing else.
    [[nodiscard]] std::uint64_t hash() const;
    /// Between ticks only, as is restore.
    void save(Snapshot& snapshot) const;
    /// Returns false, with nothing changed, if the snapshot is empty or of other rules.
    [[nodiscard]] bool restore(const Snapshot& snapshot);

    // --- Entities

    /// Makes an entity at once, with its prefab's children. Its random draws depend on `cause` and on how many entities
    /// `cause` has spawned, and on no other spawn; but all static causes and Entity{} share one count. Returns Entity{}
    /// if there is no such prefab, or no room, which is reported as Overflowed.
    Entity spawn(PrefabId prefab, Transform transform, Entity cause = {});
    /// Removes an entity at once, with each Child of it, and frees its slot when the next tick has ended. False if it
    /// is static or gone.
    bool despawn(Entity entity);
    /// Resets an entity and its `children`: replaces all their components by those that the scene or the prefab gave
    /// them, and runs their start hooks again. They keep their handles and their names, and children that have
    /// despawned come back. Returns false if the entity is static or gone.
    bool renew(Entity entity, Transform transform);
    /// Puts entities of the scene back as the scene has them, with their `children` and under their first handles,
    /// whether they have changed or despawned. `is_chosen` is asked about each that is not static; by default all are.
    void renew_scene(const std::function<bool(Entity)>& is_chosen = {});
    /// Returns one of the `children` that an entity has from its prefab or from the scene, by its own name: "turret".
    /// Entity{} if there is none, or it is static or gone.
    [[nodiscard]] Entity child(Entity parent, std::string_view name) const;
    [[nodiscard]] bool exists(Entity entity) const;
    /// Also works for a despawned entity until its slot is reused, and then returns "". Allocates.
    [[nodiscard]] std::string name(Entity entity) const;
    /// What it was spawned from. None for an entity of the scene.
    [[nodiscard]] PrefabId prefab(Entity entity) const;
    /// An id that is the same in every run in which the entity has the same cause, whichever slot it gets.
    [[nodiscard]] Key key(Entity entity) const;

    // --- Components

    /// Null if the entity is gone or has none. Transform and tuning components are const: change those with set.
    template <Declared T>
    [[nodiscard]] detail::Writable<T>* find(Entity entity) {
        return const_cast<detail::Writable<T>*>(std::as_const(*this).find<T>(entity));
    }
    template <Declared T>
    [[nodiscard]] const T* find(Entity entity) const {
        const TableId component = id<Role::component, T>();
        const detail::RawColumn& rows = columns_[component.index];
        if (rows.table->has(entity.index)) return is_current(entity) ? &rows.at<const T>(entity.index) : nullptr;
        return is_static(entity) ? detail::row_as<T>(find(component, entity)) : nullptr;
    }

    /// The entity's T, or else a T with its defaults.
    template <Declared T>
    [[nodiscard]] const T& find_or_default(Entity entity) const {
        const T* own = find<T>(entity);
        return own != nullptr ? *own : *static_cast<const T*>(type_of<T>.defaults);
    }

    /// Adds a component, with whatever a scene would add to it, or replaces it. Setting the Transform teleports.
    /// Returns false, with nothing changed, if the entity is static or gone, if T is tuning and a field is out of its
    /// range, or if the T could not work on this entity.
    template <Declared T>
    bool set(Entity entity, const T& value) {
        return set(id<Role::component, T>(), entity, &value);
    }
    /// Sets a copy of the entity's T, or of the defaults, after `edit` has changed it. It is for tuning:
    /// `world.change<WeaponTuning>(gun, [](auto& weapon) { weapon.damage += 2; })`.
    template <Declared T, class Edit>
    bool change(Entity entity, Edit edit) {
        T value = find_or_default<T>(entity);
        edit(value);
        return set(entity, value);
    }
    /// Why the last set that returned false did so. It is for a programmer to read, and is no part of the state.
    [[nodiscard]] std::string_view refusal() const;
    /// Returns why set would refuse this, or "" if it would not. The text lasts until the next call of either.
    template <Declared T>
    [[nodiscard]] std::string_view objection_to(Entity entity, const T& value) const {
        return objection_to(id<Role::component, T>(), entity, &value);
    }
    /// False if there was none to remove. An entity always keeps its Transform.
    template <Declared T>
    bool remove(Entity entity) {
        return remove(id<Role::component, T>(), entity);
    }
    /// A disabled component keeps its value and can be found, but `each` skips it, and so do queries if it is a
    /// Collider. Returns false if there is no such component to change.
    template <Declared T>
    bool enable(Entity entity, bool enabled) {
        return enable(id<Role::component, T>(), entity, enabled);
    }
    template <Declared T>
    [[nodiscard]] bool is_enabled(Entity entity) const {
        const TableId component = id<Role::component, T>();
        return columns_[component.index].table->is_enabled(entity.index)
                   ? is_current(entity)
                   : is_static(entity) && is_enabled(component, entity);
    }

    /// Sets the Transform as a continuous move, not a teleport: triggers on the way notice.
    bool move_to(Entity entity, const Transform& transform);
    /// How far move_to has taken the entity in this tick, since any teleport.
    [[nodiscard]] Vec3 travel(Entity entity) const;
    /// Whether the entity was spawned, or had its Transform set, since the start of the current or the last step.
    [[nodiscard]] bool has_teleported(Entity entity) const;

    /// `for (auto [entity, a, b] : world.each<A, B>())` visits, in order of index, every entity that is not static
    /// and has all of them enabled. The body may spawn, despawn, add and remove; what it adds ahead is visited.
    template <Declared First, Declared... Rest>
    [[nodiscard]] detail::Each<detail::Writable<First>, detail::Writable<Rest>...> each() {
        return {*identities_, {raw_column<First>(), raw_column<Rest>()...}};
    }
    template <Declared First, Declared... Rest>
    [[nodiscard]] detail::Each<const First, const Rest...> each() const {
        return {*identities_, {raw_column<First>(), raw_column<Rest>()...}};
    }

    // --- Other state

    template <Declared T>
    [[nodiscard]] T& singleton() {
        return rows<Role::singleton, T>().front();
    }
    template <Declared T>
    [[nodiscard]] const T& singleton() const {
        return rows<Role::singleton, T>().front();
    }
    /// One for each player's slot.
    template <Declared T>
    [[nodiscard]] std::span<T> player_states() {
        return rows<Role::player, T>();
    }
    template <Declared T>
    [[nodiscard]] std::span<const T> player_states() const {
        return rows<Role::player, T>();
    }
    template <Declared T>
    [[nodiscard]] std::span<T> list() {
        return rows<Role::list, T>();
    }
    template <Declared T>
    [[nodiscard]] std::span<const T> list() const {
        return rows<Role::list, T>();
    }
    /// Returns false, and emits Overflowed, if the list is full.
    template <Declared T>
    bool append(const T& row) {
        return push(id<Role::list, T>(), &row);
    }
    /// Drops the rows of a list from `size` on.
    template <Declared T>
    void truncate(std::size_t size) {
        truncate(id<Role::list, T>(), size);
    }

    /// Returns a generator whose draws depend on the seed, the tick, the entity (which may be none) and the purpose,
    /// and on nothing else. Asking again with the same four gives the same draws, so keep the Random for as many as you
    /// need.
    [[nodiscard]] Random random(Entity drawer, std::string_view purpose) const;

    // --- Inputs, for systems

    /// What the player holds in this tick; outside a step, in the last. Defaults for a slot that doesn't exist.
    template <Declared T>
    [[nodiscard]] const T& input(std::uint32_t player) const {
        return *detail::row_as<T>(input(id<Role::input, T>(), player));
    }
    /// What the player held in the last tick, for telling when a button goes down.
    template <Declared T>
    [[nodiscard]] const T& previous_input(std::uint32_t player) const {
        return *detail::row_as<T>(previous_input(id<Role::input, T>(), player));
    }
    /// `for (auto [player, command] : world.commands<T>())` visits this tick's, in order of player.
    template <Declared T>
    [[nodiscard]] detail::Commands<T> commands() const {
        return {all_commands(), id<Role::command, T>()};
    }

    // --- Events and queues, which last until the next step or restore

    /// Returns false, and emits Overflowed, if there is no room.
    template <Declared T>
    bool emit(const T& event) {
        return push(id<Role::event, T>(), &event);
    }
    template <Declared T>
    [[nodiscard]] std::span<const T> events() const {
        return rows<Role::event, T>();
    }
    /// All of the last tick's, for a system of any phase. They are state, so the game must have asked for them with
    /// RulesBuilder::keep_events.
    template <Declared T>
    [[nodiscard]] std::span<const T> previous_events() const {
        constexpr std::uint64_t key = detail::table_key(Role::list, detail::kept_type_of<T>.name);
        const TableId kept = map_->find(key);
        if (!kept) fail("previous_events needs RulesBuilder::keep_events for the type ", type_of<T>.name);
        return {detail::row_as<T>(tables_[kept.index].row(0)), tables_[kept.index].size()};
    }
    /// Returns false, and emits Overflowed, if there is no room.
    template <Declared T>
    bool enqueue(const T& row) {
        return push(id<Role::queue, T>(), &row);
    }
    template <Declared T>
    [[nodiscard]] std::span<T> queue() {
        return rows<Role::queue, T>();
    }

    // --- For modules: see docs/modules.md

    template <Declared T>
    [[nodiscard]] modules::Column<detail::Writable<T>> column() {
        return modules::Column<detail::Writable<T>>{raw_column<T>()};
    }
    template <Declared T>
    [[nodiscard]] modules::Column<const T> column() const {
        return modules::Column<const T>{raw_column<T>()};
    }
    /// The entity that has a row at this index.
    [[nodiscard]] Entity entity_at(std::uint32_t index) const {
        return {index, detail::row_as<detail::Identity>(identities_->row(0))[index].generation};
    }
    /// A row for each entity that has moved or turned in this tick. It is disabled for one that has teleported.
    [[nodiscard]] modules::Column<const modules::Travel> travels() const {
        return modules::Column<const modules::Travel>{{travel_.get(), nullptr}};
    }

    /// Resizes a list, within its capacity. The caller must write every new row.
    template <Declared T>
    std::span<T> resize(std::size_t size) {
        tables_[id<Role::list, T>().index].resize(static_cast<std::uint32_t>(size));
        return list<T>();
    }
    /// How many rows a table can hold.
    template <Role InRole, Declared T>
    [[nodiscard]] std::size_t room() const {
        return tables_[id<InRole, T>().index].capacity();
    }
    /// Emits Overflowed for a table, unless it has been emitted for that table in this tick.
    template <Role InRole, Declared T>
    void report_overflow() {
        report_overflow(id<InRole, T>());
    }

    /// This world's T, which RulesBuilder::scratch has declared. Null if it has none.
    template <class T>
    [[nodiscard]] T* scratch() {
        return static_cast<T*>(detail::find_named<T>(scratch_));
    }
    template <class T>
    [[nodiscard]] const T* scratch() const {
        return static_cast<const T*>(detail::find_named<T>(scratch_));
    }
    [[nodiscard]] modules::ParallelFor& parallel();
    /// For ChangeWatch. It allocates, so call it while scratch is made.
    [[nodiscard]] modules::WatchRecord& add_watch();

    [[nodiscard]] modules::BulkMove begin_bulk_move(std::uint32_t word);
    /// Call it from one thread, before anything else looks at the world. `moved` has a bit for each entity that was
    /// translated. Every ChangeWatch learns of them, except the one whose record is passed as `mover`.
    void end_bulk_move(std::uint32_t word, std::uint64_t moved, const modules::WatchRecord* mover = nullptr);
    /// Promises that the bulk moves of `mover` keep an entity's collider within `room`, which lies within the world's
    /// limits. They then need not update the broad phase. Any other change of its transform or its collider ends the
    /// promise.
    void promise_room(std::uint32_t index, const modules::Aabb& room, const modules::WatchRecord& mover);

    // --- The same by TableId, for tools and bindings. Rows are in this machine's byte order.

    struct Event {
        TableId table{};
        const std::byte* row{};
    };
    /// The events of all types, in the order in which they happened.
    [[nodiscard]] std::span<const Event> all_events() const { return event_log_; }

    [[nodiscard]] const std::byte* find(TableId component, Entity entity) const;
    bool set(TableId component, Entity entity, const void* value);
    bool remove(TableId component, Entity entity);
    bool enable(TableId component, Entity entity, bool enabled);
    [[nodiscard]] bool is_enabled(TableId component, Entity entity) const;
    /// For a list, a queue or an event.
    bool push(TableId table, const void* row);
    void truncate(TableId list, std::size_t size);
    [[nodiscard]] const std::byte* input(TableId input, std::uint32_t player) const;
    [[nodiscard]] const std::byte* previous_input(TableId input, std::uint32_t player) const;
    /// This tick's commands of every type.
    [[nodiscard]] std::span<const Inputs::Command> all_commands() const {
        return inputs_ == nullptr ? std::span<const Inputs::Command>{} : inputs_->commands();
    }
    /// The rows of every table as they are stored, by TableId.
    [[nodiscard]] std::span<const detail::Table> tables() const { return tables_; }

private:
    template <Role InRole, Declared T>
    [[nodiscard]] TableId id() const {
        return map_->get<InRole, T>();
    }
    template <Declared T>
    [[nodiscard]] detail::RawColumn raw_column() const {
        return columns_[id<Role::component, T>().index];
    }
    template <Role InRole, Declared T>
    [[nodiscard]] std::span<T> rows() const {
        const detail::Table& table = tables_[id<InRole, T>().index];
        return {const_cast<T*>(detail::row_as<T>(table.row(0))), table.size()};
    }

    /// Whether the handle's generation is the slot's. The slot must be in use.
    [[nodiscard]] bool is_current(Entity entity) const {
        return detail::row_as<detail::Identity>(identities_->row(0))[entity.index].generation == entity.generation;
    }
    [[nodiscard]] bool is_live(Entity entity) const { return identities_->has(entity.index) && is_current(entity); }
    [[nodiscard]] bool is_changeable(TableId component, Entity entity) const;
    /// Also works for a despawned entity, until its slot is reused.
    [[nodiscard]] const detail::Identity* identity_of(Entity entity) const;
    [[nodiscard]] std::string_view objection_to(TableId component, Entity entity, const void* value) const;
    void put(TableId component, Entity entity, const void* value);
    void run_remove_hooks(TableId component, Entity entity);
    void report_overflow(TableId table);
    [[nodiscard]] Entity free_handle() const;
    [[nodiscard]] bool has_free_slots(std::size_t count) const;
    /// Gives a new entity its Identity, and nothing else. Returns Entity{} if there is no room.
    Entity add_identity(PrefabId prefab, Entity cause, std::uint32_t number);
    /// The same for an entity of the scene that is gone. Returns whether it is there now.
    bool revive(Entity entity);
    void run_all_remove_hooks(Entity entity);
    /// Replaces all of an entity's components by a recipe's.
    void refill(Entity entity, const detail::Recipe& recipe, const Transform& transform);
    /// Finds the live entities that were made together with this one, which is of the recipe.
    [[nodiscard]] detail::Family family_of(Entity entity, const detail::Recipe& recipe) const;
    /// Makes an entity and its descendants anew from their recipes.
    void renew_family(Entity entity, const detail::Recipe& recipe, const Transform& transform, detail::Family& family);
    void link_up(Entity entity, const detail::Recipe& recipe, const detail::Family& family);
    void run_start_hooks(Entity entity, const detail::Recipe& recipe);
    void put_transform(Entity entity, const Transform& transform);
    void teleport(Entity entity, const Transform& transform);
    /// Every change of an entity ends here, which updates the broad phase and each ChangeWatch. `what` is the component
    /// that has changed, or none if any may have.
    void note_change(Entity entity, TableId what = {});
    void note_restore();
    void update_proxy(Entity entity);
    void place_scene();
    void clear_transients();
    void remove_strays();
    void release_slots();
    void remember_inputs();
    void remember_events();

    Rules rules_;
    const detail::RulesData* data_;
    const detail::TableMap* map_;
    Fixed dt_;
    std::vector<detail::Table> tables_;
    std::vector<detail::RawColumn> columns_;
    detail::Table* identities_ = nullptr;
    const Inputs* inputs_ = nullptr;  ///< Only during a step.

    // Scratch.
    std::vector<Event> event_log_;
    std::unique_ptr<detail::Table> travel_;
    detail::BroadPhase* broad_phase_ = nullptr;  ///< Owned by `scratch_`.
    std::unique_ptr<detail::WorldCaches> caches_;
    std::vector<detail::Named<void>> scratch_;
};

}  // namespace fixstep
