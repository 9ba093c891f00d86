#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include <fixstep/sim/limits.hpp>
#include <fixstep/sim/schema.hpp>
#include <fixstep/sim/skeleton_data.hpp>

namespace fixstep {

/// A scene's [world] table.
struct Settings {
    std::uint32_t tick_rate = 60;
    std::uint32_t players = 0;   ///< Player slots. 0 for one past the highest that the scene uses, and at least one.
    std::uint32_t capacity = 0;  ///< Entities that are not static. 0 for twice what the scene needs, plus 256.
    std::uint32_t substeps = 0;  ///< Physics substeps in a tick. 0 for about 480 a second.
    Vec3 gravity{0, 0, -9.8_fx};
    Key seed{1};
};
FIXSTEP_RECORD(Settings, "world", (tick_rate, between(1, limits::tick_rate)), (players, between(0, limits::players)),
               (capacity, between(0, limits::capacity)), (substeps, between(0, limits::substeps)),
               (gravity, between(-10'000, 10'000)), seed);

/// The heights of a heightfield, row by row. The first row is at +Y, and its first column at -X.
struct HeightSamples {
    std::uint32_t columns = 0;
    std::uint32_t rows = 0;
    std::vector<std::uint16_t> values{};  ///< 65,535 is the collider's whole height.
};

/// Triangles, as a file or a program gives them. They are two-sided, so their winding doesn't matter.
struct MeshData {
    std::string name{};
    std::vector<Vec3> vertices{};
    std::vector<std::array<std::uint32_t, 3>> triangles{};
    HeightSamples heights{};  ///< For a heightfield, in place of the two above.
};

/// The components of one entity or prefab, with their first values.
class Blueprint {
public:
    struct Part {
        const Type* type{};
        std::vector<std::byte> row{};
    };

    /// Where a key, such as "collider" or "collider.radius", was written. The key "" is the blueprint's own line.
    struct Line {
        std::string key{};
        std::uint64_t number{};
    };

    std::string name;    ///< An entity without one is called `<prefab>#<number>`.
    std::string prefab;  ///< What an entity was made from. It only names the entity: `parts` is complete.
    std::vector<Part> parts;
    std::vector<Line> lines;  ///< For error messages; a later entry overrides an earlier one.

    /// Adds a component, or replaces it.
    template <Declared T>
    Blueprint& with(const T& value) {
        if constexpr (std::is_empty_v<T>) {
            part(type_of<T>);
        } else {
            *detail::row_as<T>(part(type_of<T>)) = value;
        }
        return *this;
    }

    Blueprint& at(const Vec3& position, const Quat& rotation = {}) { return with(Transform{position, rotation}); }

    template <Declared T>
    [[nodiscard]] const T* find() const {
        const Part* found = find(type_of<T>.name);
        return found == nullptr ? nullptr : detail::row_as<T>(found->row.data());
    }
    [[nodiscard]] const Part* find(std::string_view type) const;

    /// The row of a component, which is added with its defaults if it is not there.
    std::byte* part(const Type& type);

    /// Returns the line of the key, or of the nearest enclosing table; 0 if none is known.
    [[nodiscard]] std::uint64_t line_of(std::string_view key) const;
};

namespace modules {

/// What the entity at this place in a scene is called, with or without a name of its own.
inline std::string entity_name(const Blueprint& entity, std::size_t number) {
    if (!entity.name.empty()) return entity.name;
    return (entity.prefab.empty() ? "entity" : entity.prefab) + "#" + std::to_string(number);
}

}  // namespace modules

/// Everything that a match starts from, in integers. Load one with load_scene, or fill one in.
struct Scene {
    std::string file{};  ///< For error messages.
    /// Holds the Settings, and the first values of any of the game's singletons.
    Blueprint singletons{};
    std::vector<std::string> channels{"world", "character", "query", "projectile"};
    std::vector<std::string> labels{};
    std::vector<MeshData> meshes{};
    std::deque<Blueprint> prefabs{};
    std::deque<Blueprint> entities{};
    std::vector<skeletal::SkeletonData> skeletons{};

    Settings& settings() { return *detail::row_as<Settings>(singletons.part(type_of<Settings>)); }

    /// Adds an entity. The reference stays valid.
    Blueprint& add(std::string name = {});
    /// Adds a prefab. The reference stays valid.
    Blueprint& add_prefab(std::string name);
    /// Adds a child of entities[parent], placed relative to it and called `parent/name`.
    Blueprint& add_child(std::size_t parent, std::string_view name);
    /// Adds a child to a prefab, or to one of its children. It is itself among `prefabs`, but spawns only with them.
    Blueprint& add_child(PrefabId parent, std::string_view name);
    MeshId add_mesh(MeshData mesh);
    skeletal::SkeletonId add_skeleton(skeletal::SkeletonData skeleton);
    /// The channel of this name, which is added if it is new.
    Channel channel(std::string_view name);

    /// The label of this name, which is added if it is new.
    Label label(std::string_view name);

    /// What to put into an Entity field of a blueprint to mean entities[index].
    static constexpr Entity reference(std::size_t index) { return {static_cast<std::uint32_t>(index), 1}; }
    /// The same, for a prefab and its children to mean the one of them that is made from prefabs[prefab.index].
    static constexpr Entity reference(PrefabId prefab) { return {prefab.index, within_prefab}; }
    /// The blueprint that a reference means. Null if there is none.
    [[nodiscard]] const Blueprint* find(Entity reference) const;

    /// The generation that marks a reference within a prefab.
    static constexpr std::uint32_t within_prefab = 0xffffffff;
};

}  // namespace fixstep
