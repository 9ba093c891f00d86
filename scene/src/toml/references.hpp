#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include <fixstep/sim/scene.hpp>

#include "toml/findings.hpp"

namespace fixstep::detail {

/// Returns a file's path, and the one name that all spellings of it have.
std::pair<std::filesystem::path, std::string> path_in(const Value& file);

/// Turns the names in a scene into indices, loading meshes and declaring channels on the way.
/// A function that returns nullopt has already added the reason to the findings.
class References {
public:
    References(const std::filesystem::path& scene_file, const Value& document, Scene& scene, Findings& findings);

    /// Lets `mesh` find one that has no file of its own.
    void add_mesh(MeshData mesh) {
        std::string name = mesh.name;
        made_meshes_.emplace(std::move(name), std::move(mesh));
    }
    /// Lets `entity` find one that has no heading of its own.
    void add_entity(std::string name, std::uint32_t index) { entities_.emplace(std::move(name), index); }
    /// `entity` asks this first, unless it is empty. It returns Entity{} for a name that it doesn't know.
    std::function<Entity(std::string_view name)> nearer_names;

    std::optional<Entity> entity(const Value& given);
    /// Reports nothing.
    [[nodiscard]] std::uint32_t find_prefab(const Value& name) const;
    std::optional<std::uint32_t> prefab(const Value& name);
    std::optional<std::uint32_t> mesh(const Value& file);
    std::optional<std::uint32_t> skeleton(const Value& file);
    std::optional<std::uint32_t> declare_label(const Value& name);
    std::optional<std::uint32_t> declare_channel(const Value& name);

    /// Returns the channel that a key of `responses` names. A channel may be declared later in the file, so an unknown
    /// name is not an error until close_channels().
    std::optional<Channel> channel(const Value& item);
    /// Marks all channels as declared. Returns true if channel() met an unknown name, so the scene must be read again.
    bool close_channels();

private:
    using Index = std::map<std::string, std::uint32_t, std::less<>>;

    std::optional<std::uint32_t> look_up(const Index& index, const Value& name, const std::string& what);
    std::optional<std::uint32_t> load(const Value& file, const std::filesystem::path& relative, std::string name);

    std::filesystem::path folder_;
    Scene* scene_;
    Findings* findings_;
    Index entities_;
    Index prefabs_;
    std::map<std::string, std::optional<std::uint32_t>> meshes_;
    std::map<std::string, MeshData> made_meshes_;
    std::map<std::string, std::optional<std::uint32_t>> skeletons_;
    std::uint64_t triangles_ = 0;
    std::size_t samples_ = 0;
    bool channels_closed_ = false;
    bool missed_channel_ = false;
};

}  // namespace fixstep::detail
