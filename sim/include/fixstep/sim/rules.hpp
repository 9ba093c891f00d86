#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <fixstep/sim/scene.hpp>

namespace fixstep {
namespace detail {
struct RulesData;
}  // namespace detail

/// Rises once in each release of fixstep that alters a result.
inline constexpr std::uint32_t rules_version = 2;

/// What a replay must agree on with the program that plays it, beside the declared types.
struct Game {
    std::string name = "fixstep";
    std::string version{};
    /// The game's own systems in the order in which they run, then "without NAME" for each standard one that it has
    /// removed. The standard systems are covered by rules_version, so that a new one doesn't change every Game.
    std::vector<std::string> systems{};

    friend bool operator==(const Game&, const Game&) = default;
};

/// A scene and a game's code, frozen. Copies are cheap handles to the same data, which any number of worlds on any
/// number of threads may share. RulesBuilder makes them.
class Rules {
public:
    /// With the defaults of `players` and `capacity` worked out.
    [[nodiscard]] const Settings& settings() const;
    [[nodiscard]] const Game& game() const;
    /// Whole ticks, rounded to nearest.
    [[nodiscard]] Ticks ticks(Fixed seconds) const;

    /// These return a false value if there is no such name. Look names up once, not in every tick.
    [[nodiscard]] PrefabId prefab(std::string_view name) const;
    [[nodiscard]] Label label(std::string_view name) const;
    [[nodiscard]] std::optional<Channel> channel(std::string_view name) const;
    /// The handle that an entity of the scene starts with, in every world.
    [[nodiscard]] Entity entity(std::string_view name) const;

    /// What an entity spawned from the prefab starts with. Null if it has no T.
    template <Declared T>
    [[nodiscard]] const T* find(PrefabId prefab) const {
        return detail::row_as<T>(find(table(Role::component, type_of<T>), prefab));
    }
    [[nodiscard]] const std::byte* find(TableId component, PrefabId prefab) const;

    /// What the scene gives one of its own entities that is not static. Null if it has no T.
    template <Declared T>
    [[nodiscard]] const T* find_initial(Entity entity) const {
        return detail::row_as<T>(find_initial(table(Role::component, type_of<T>), entity));
    }
    [[nodiscard]] const std::byte* find_initial(TableId component, Entity entity) const;
    /// Returns the entities of the level, in order of index. Allocates.
    [[nodiscard]] std::vector<Entity> static_entities() const;

    /// The distinct values of a tuning component that the rules hold. Those of an "x.tuning" include its defaults.
    template <Declared T>
    [[nodiscard]] std::span<const T> values() const {
        const std::span<const std::byte> bytes = values(table(Role::component, type_of<T>));
        return {detail::row_as<T>(bytes.data()), bytes.size() / sizeof(T)};
    }
    [[nodiscard]] std::span<const std::byte> values(TableId tuning) const;
    /// Whether any entity or prefab of the scene has this tuning, or has offered a value of it.
    template <Declared T>
    [[nodiscard]] bool uses() const {
        return uses(table(Role::component, type_of<T>));
    }
    [[nodiscard]] bool uses(TableId tuning) const;
    /// Returns the index of a value in `values<T>()`, or no_index if the rules don't hold it.
    template <Declared T>
    [[nodiscard]] std::uint32_t index_of(const T& value) const {
        return index_of(table(Role::component, type_of<T>), &value);
    }
    [[nodiscard]] std::uint32_t index_of(TableId tuning, const void* value) const;

    /// What RulesBuilder::bake has made of this scene. Null if it made none.
    template <class T>
    [[nodiscard]] const T* baked() const {
        return static_cast<const T*>(detail::find_named<T>(bakes()));
    }
    /// Visits what RulesBuilder::plugin was given of this type, in order.
    template <class Plugin, class Visit>
    void for_each_plugin(Visit visit) const {
        for (const std::shared_ptr<const void>& plugin : plugins(Plugin::name))
            visit(*static_cast<const Plugin*>(plugin.get()));
    }
    /// The names of all systems, in the order in which they run.
    [[nodiscard]] std::span<const std::string> systems() const;

    /// Every declared type in each of its roles, in order of name.
    [[nodiscard]] std::span<const TableInfo> tables() const;
    [[nodiscard]] const TableInfo& table(TableId id) const { return tables()[id.index]; }
    /// By TableInfo::name, or by the name that its type declares. False if there is none.
    [[nodiscard]] TableId table(Role role, std::string_view name) const;
    /// False if this type was not declared in this role.
    [[nodiscard]] TableId table(Role role, const Type& type) const;

    /// Returns the list of names that a field of Kind::name indexes. Pass the name of the field's type.
    [[nodiscard]] std::span<const std::string> names(std::string_view list) const;

    /// The scene as bytes that mean the same on every machine, for RulesBuilder::build.
    [[nodiscard]] std::span<const std::byte> baked_scene() const;
    /// The digest of baked_scene().
    [[nodiscard]] std::uint64_t digest() const;
    /// Whether the two have the same scene and the same types, so that each takes the other's inputs and snapshots.
    [[nodiscard]] bool is_compatible_with(const Rules& other) const;

    /// Opaque to all but the world itself.
    [[nodiscard]] const std::shared_ptr<const detail::RulesData>& data() const { return data_; }

private:
    friend class RulesBuilder;
    explicit Rules(std::shared_ptr<const detail::RulesData> data) : data_(std::move(data)) {}

    [[nodiscard]] const std::vector<detail::Named<const void>>& bakes() const;
    [[nodiscard]] std::span<const std::shared_ptr<const void>> plugins(std::string_view name) const;

    std::shared_ptr<const detail::RulesData> data_;
};

}  // namespace fixstep
