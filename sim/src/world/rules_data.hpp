#pragma once

#include <algorithm>
#include <map>
#include <mutex>
#include <string>
#include <vector>

#include <fixstep/sim/builder.hpp>
#include <fixstep/sim/queries.hpp>

#include "collision/level.hpp"
#include "world/bits.hpp"

namespace fixstep::detail {

inline constexpr std::uint32_t first_static_index = 1U << 31;

/// The world's own singleton.
struct Clock {
    Int64 tick;
    Key seed;
    std::uint32_t next_number = 0;      ///< For the name of the next entity to spawn.
    std::uint32_t uncaused_spawns = 0;  ///< Identity::spawns for causes that have no row.
};
FIXSTEP_RECORD(Clock, "clock", (tick, internal), (seed, internal), (next_number, internal),
               (uncaused_spawns, internal));

/// The last occupant of a slot that is free again. The row is disabled, and the slot is not taken, until the end of
/// the next tick, whose events may still be about that occupant.
struct Vacancy {
    Identity last;
    Int64 since;  ///< The tick.
};
FIXSTEP_COMPONENT(Vacancy, "vacancy", (last, internal), (since, internal));

/// How an entity has moved in this tick, since any teleport. It is not state.
struct Travel {
    Vec3 way;
    Quat first_rotation;
};
FIXSTEP_RECORD(Travel, "travel", way, first_rotation);

/// The distinct values of one tuning component, in the order in which the scene gave them.
struct Tunings {
    std::vector<std::byte> rows;
    std::map<std::string, std::uint32_t, std::less<>> indices;  ///< By their bytes.

    [[nodiscard]] std::uint32_t find(const Type& type, const void* value) const {
        const auto found = indices.find(std::string_view{static_cast<const char*>(value), type.size});
        return found == indices.end() ? no_index : found->second;
    }
};

/// How a table's rows are stored: as they are declared, or for tuning as an index.
const Layout& stored_layout(const TableInfo& table);

/// An entity without any is static.
inline bool has_state(const Blueprint& entity) {
    return std::any_of(entity.parts.begin(), entity.parts.end(), [](const Blueprint::Part& part) {
        return !part.type->tuning && part.type->name != type_of<Transform>.name;
    });
}

/// A blueprint as rows that are ready to be copied into a world.
struct Recipe {
    struct Row {
        TableId table;
        std::vector<std::byte> bytes;
    };
    std::vector<Row> rows;
};

struct StartHook {
    TableId table;
    std::function<void(World&, Entity)> run;
};

/// The tables that the world itself works on.
struct OwnTables {
    TableId clock;
    TableId identity;
    TableId vacancy;
    TableId transform;
    TableId collider;
    TableId overflowed;
};

struct SceneOutline;

struct RulesData {
    Settings settings;
    Game game;
    std::vector<System> systems;
    std::vector<std::string> system_names;
    std::vector<StartHook> start_hooks;
    std::multimap<std::string_view, std::shared_ptr<const void>> plugins;

    std::vector<TableInfo> tables;
    std::vector<std::uint64_t> table_digests;   ///< Of each one's role and name.
    std::vector<std::uint64_t> layout_digests;  ///< Of each one's role, name and fields.
    std::uint64_t schema_digest = 0;            ///< Of them all, with their capacities.
    TableMap map;
    OwnTables own;
    std::vector<Tunings> tunings;  ///< By table.

    Recipe singletons;
    std::vector<Recipe> prefabs;
    std::vector<Recipe> placed;        ///< The scene's entities that are not static, by index.
    std::vector<Table> static_tables;  ///< By table; with room only for identities, transforms and tuning.
    Level level;
    std::map<std::string_view, std::shared_ptr<const void>> bakes;  ///< What each BakePlugin made of the level.

    std::vector<std::string> entity_names;  ///< By Identity::number.
    std::map<std::string, Entity, std::less<>> entities_by_name;
    std::map<std::string_view, std::vector<std::string>> name_lists;

    std::vector<std::byte> baked_scene;
    std::uint64_t digest = 0;
    std::uint64_t stored_digest = 0;  ///< Of the bytes that it was built from, which an older release may have baked.
    TypeHistory history;
    bool has_standard_types = false;  ///< If not, the game may have given their names to types of its own.

    /// Guards `outline`, and the bytes of each snapshot of these rules. Both are made when they are first asked for.
    mutable std::mutex describing;
    mutable std::shared_ptr<const SceneOutline> outline;

    /// The component that a stored row stands for.
    [[nodiscard]] const std::byte* value_of(TableId table, const std::byte* row) const {
        const Type& type = tables[table.index].type();
        if (type.size == 0) return static_cast<const std::byte*>(type.defaults);
        return type.tuning ? tunings[table.index].rows.data() + std::size_t{*row_as<std::uint32_t>(row)} * type.size
                           : row;
    }
    /// What an entity that is not static was made from. Null only in a state that no run has given.
    [[nodiscard]] const Recipe* recipe_of(Entity entity, const Identity& identity) const {
        if (identity.prefab) return &prefabs[identity.prefab.index];
        return entity.index < placed.size() ? &placed[entity.index] : nullptr;
    }
    /// Null if the rules don't hold this collider.
    [[nodiscard]] const Solid* solid_of(const Collider& collider) const {
        const std::uint32_t index = tunings[own.collider.index].find(type_of<Collider>, &collider);
        return index == no_index ? nullptr : &level.solids[index];
    }
    /// A world's tables, empty.
    [[nodiscard]] std::vector<Table> make_tables() const;
};

/// The library's own way into its public classes.
struct Access {
    static Rules rules(std::shared_ptr<const RulesData> data) { return Rules{std::move(data)}; }
    static const RulesData& data(const Rules& rules) { return *rules.data_; }
    static const auto& shared_data(const Rules& rules) { return rules.data_; }
    static const Space& space(const World& world) { return *world.space_; }
    static Space& changeable_space(World& world) { return *world.space_; }
    static Upkeep& upkeep(World& world) { return *world.upkeep_; }
    static std::uint32_t threads(const World& world);
    /// For a system that goes through a component's rows and bits itself.
    template <Declared T>
    static Column column(const World& world) {
        return world.column<T>();
    }
    /// The handle of whatever has this slot.
    static Entity entity_at(const World& world, std::uint32_t index) {
        return {index, row_as<Identity>(world.identities_->row(0))[index].generation};
    }
    static const Table& table(const World& world, TableId id) { return world.tables_[id.index]; }
    static Key key(const World& world, Entity entity) { return world.key(entity); }
    /// A step that calls `after_each` when each system has run.
    static void step(World& world, const Inputs& inputs, const std::function<void()>& after_each) {
        world.run_tick(inputs, after_each);
    }
    /// Null outside a step.
    static const Inputs* inputs(const World& world) { return world.inputs_; }
    static const std::byte* held(const World& world, TableId input, std::uint32_t player, const Inputs* from) {
        return world.held(input, player, from);
    }
    static bool push(World& world, TableId table, const void* row) { return world.push(table, row); }
    static void truncate(World& world, TableId list, std::size_t size) { world.truncate(list, size); }
    static const Solid* solid(const Shape& shape) { return shape.solid_; }
    /// A row for each entity that has moved, turned or teleported in this tick.
    static const Table& journeys(const World& world) { return world.travel_; }
    static Table& changeable_journeys(World& world) { return world.travel_; }
    template <Role InRole, Declared T>
    static void report_overflow(World& world) {
        world.report_overflow(world.id<InRole, T>());
    }
    /// Makes a list this long, which it has room to be. The caller writes the new rows.
    template <Declared T>
    static std::span<T> resize(World& world, std::size_t size) {
        world.tables_[world.id<Role::list, T>().index].resize(static_cast<std::uint32_t>(size));
        return world.list<T>();
    }
    template <Declared T>
    static void assign(World& world, std::span<const T> rows) {
        std::copy(rows.begin(), rows.end(), resize<T>(world, rows.size()).begin());
    }
    /// This tick's, of every type. Only inside a step.
    static std::span<const Inputs::Command> commands(const World& world) { return world.inputs_->commands(); }
    static const auto& scratch(World& world) { return world.scratch_; }
    static void add_standard(RulesBuilder& builder, void (*add)(RulesBuilder&)) { builder.add_standard(add); }
    static auto& plugins(RulesBuilder& builder) { return builder.plugins_; }
    static const auto& load_hooks(const RulesBuilder& builder) { return builder.load_hooks_; }
};

/// Those of 64 entities whose component is enabled and passes the test. Where few pass, it is much quicker than
/// World::each.
template <Declared T, class Test>
std::uint64_t bits_where(const Column& column, std::uint32_t word, Test test) {
    const T* const rows = &column.at<const T>(64 * word);
    std::uint64_t passed = 0;
    for_each_bit(0, column.table->enabled_bits(word), [&](std::uint32_t i) {
        if (test(rows[i])) [[unlikely]]
            passed |= std::uint64_t{1} << i;
    });
    return passed;
}

/// The shape of an entity that is not static, whether or not its collider is enabled. Null if it has none.
inline const Solid* solid_of(const World& world, Entity entity) {
    const RulesData& data = Access::data(world.rules());
    const Table& colliders = Access::table(world, data.own.collider);
    return colliders.has(entity.index) ? &data.level.solids[*row_as<std::uint32_t>(colliders.row(entity.index))]
                                       : nullptr;
}

/// Where the scene put an entity that is not static. Null for one that was spawned.
inline const Transform* first_transform(const World& world, Entity entity) {
    const RulesData& data = Access::data(world.rules());
    if (world.find<Identity>(entity)->prefab || entity.index >= data.placed.size()) return nullptr;
    for (const Recipe::Row& row : data.placed[entity.index].rows) {
        if (row.table == data.own.transform) return row_as<Transform>(row.bytes.data());
    }
    return nullptr;
}

inline Clock& clock_in(Table& table) { return *row_as<Clock>(table.row(0)); }
inline const Clock& clock_in(const Table& table) { return *row_as<Clock>(table.row(0)); }

}  // namespace fixstep::detail
