#pragma once

#include <algorithm>
#include <map>
#include <mutex>
#include <string>
#include <vector>

#include <fixstep/core/table.hpp>
#include <fixstep/sim/builder.hpp>
#include <fixstep/sim/entities.hpp>
#include <fixstep/sim/internal/stored_rows.hpp>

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
    Int64 since;  ///< The tick of the despawn.
};
FIXSTEP_COMPONENT(Vacancy, "vacancy", (last, internal), (since, internal));

/// The distinct values of one tuning component, in the order in which the scene gave them.
struct Tunings {
    std::vector<std::byte> rows;
    std::map<std::string, std::uint32_t, std::less<>> indices;  ///< By their bytes.
    bool is_used = false;  ///< Whether the scene gave any. The defaults may have been added, for World::set.

    /// Returns the index of a value, and whether it is new.
    std::pair<std::uint32_t, bool> add(std::span<const std::byte> row) {
        const auto [entry, is_new] = indices.emplace(std::string{reinterpret_cast<const char*>(row.data()), row.size()},
                                                     static_cast<std::uint32_t>(indices.size()));
        if (is_new) rows.insert(rows.end(), row.begin(), row.end());
        return {entry->second, is_new};
    }

    [[nodiscard]] std::uint32_t find(const Type& type, const void* value) const {
        const auto found = indices.find(std::string_view{static_cast<const char*>(value), type.size});
        return found == indices.end() ? no_index : found->second;
    }
};

/// Whether an entity has any component besides its Transform and tuning. If not, it is static.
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
    /// A field that refers to another entity of the same prefab.
    struct Link {
        TableId table;
        std::uint32_t offset;
        std::uint32_t prefab;
    };

    std::vector<Row> rows;
    std::vector<Link> links;
    /// Its children and theirs, parents first, as indices into the list that holds this recipe.
    std::vector<std::uint32_t> descendants;
    std::uint32_t top = no_index;  ///< Of a prefab's child: the prefab that it spawns with.
    std::uint32_t place = 0;       ///< 1 more than its place among the descendants of `top`.
};

struct StartHook {
    TableId table;
    std::function<void(World&, Entity)> run;
};

/// What World::set does for one type of component, beside storing it.
struct SetRules {
    ChangeHooks hooks;
    std::vector<TableId> companions;  ///< The tuning of a component, or the component of a tuning.
};

/// The tables that the world itself works on.
struct OwnTables {
    TableId clock;
    TableId identity;
    TableId vacancy;
    TableId transform;
    TableId collider;
    TableId overflowed;
    TableId child;  ///< None without the standard types.
};

struct KeptEvents {
    TableId event;
    TableId list;
};

struct SceneOutline;

struct RulesData {
    Settings settings;
    Game game;
    std::vector<System> systems;
    std::vector<std::string> system_names;
    std::vector<StartHook> start_hooks;
    std::vector<SetRules> set_rules;           ///< By table.
    std::vector<std::string> declared_labels;  ///< Those that the scene lacks follow its own, in the baked scene too.
    Plugins plugins;
    std::vector<ScratchMaker> scratch;

    std::vector<TableInfo> tables;
    std::vector<std::uint64_t> table_digests;   ///< Of each table's role and name.
    std::vector<std::uint64_t> layout_digests;  ///< Of each table's role, name and fields.
    std::uint64_t schema_digest = 0;            ///< Of all tables, with their capacities.
    TableMap map;
    OwnTables own;
    std::vector<KeptEvents> kept_events;
    std::vector<Tunings> tunings;  ///< By table.

    Recipe singletons;
    std::vector<Recipe> prefabs;
    std::vector<Recipe> placed;        ///< The scene's entities that are not static, by index.
    std::vector<Table> static_tables;  ///< By table; with room only for identities, transforms and tuning.
    std::vector<Named<const void>> bakes;

    std::vector<std::string> entity_names;  ///< By Identity::number.
    std::map<std::string, Entity, std::less<>> entities_by_name;
    std::map<std::string_view, std::vector<std::string>> name_lists;

    std::vector<std::byte> baked_scene;
    std::uint64_t digest = 0;
    /// Of the bytes that the rules were built from, perhaps baked by an older release.
    std::uint64_t stored_digest = 0;
    TypeHistory history;
    bool has_standard_types = false;  ///< If false, the game may have given the standard names to types of its own.

    /// Guards `outline`, and the bytes of each snapshot of these rules. Both are made when they are first asked for.
    mutable std::mutex describing;
    mutable std::shared_ptr<const SceneOutline> outline;

    /// The component that a stored row stands for, unless the row is Table::own.
    [[nodiscard]] const std::byte* value_of(TableId table, const std::byte* row) const {
        const Type& type = tables[table.index].type();
        if (type.size == 0) return static_cast<const std::byte*>(type.defaults);
        return type.tuning ? tunings[table.index].rows.data() + std::size_t{*row_as<std::uint32_t>(row)} * type.size
                           : row;
    }
    /// The value that a recipe gives a table's row. Null if it gives none.
    [[nodiscard]] const std::byte* value_in(const Recipe& recipe, TableId table) const {
        for (const Recipe::Row& row : recipe.rows) {
            if (row.table == table) return value_of(table, row.bytes.data());
        }
        return nullptr;
    }
    /// Returns what a non-static entity was made from. Null only in a state that no run can produce.
    [[nodiscard]] const Recipe* recipe_of(Entity entity, const Identity& identity) const {
        if (identity.prefab) return &prefabs[identity.prefab.index];
        return entity.index < placed.size() ? &placed[entity.index] : nullptr;
    }
    [[nodiscard]] bool is_compatible_with(const RulesData& other) const {
        return digest == other.digest && schema_digest == other.schema_digest;
    }
    /// A world's tables, empty.
    [[nodiscard]] std::vector<Table> make_tables() const;
};

/// What an entity that was spawned from prefabs[prefab] is called, by its Identity::number.
std::string spawned_name(std::span<const std::string> prefabs, std::uint32_t prefab, std::uint32_t number);

inline Clock& clock_in(Table& table) { return *row_as<Clock>(table.row(0)); }
inline const Clock& clock_in(const Table& table) { return *row_as<Clock>(table.row(0)); }

}  // namespace fixstep::detail
