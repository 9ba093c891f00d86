#pragma once

#include "gameplay/navigation/nav_mesh.hpp"

namespace fixstep::detail::nav {

/// The character that a path is for.
struct PathAgent {
    const NavMesh* ground = nullptr;
    Entity self;
    Entity sought;  ///< The entity that it is going to. Like `self`, it is never an obstacle.
    const World* world = nullptr;
    Vec2i goal{};                      ///< A teleporter, or a hazard that doesn't kill at once, is no obstacle there.
    bool braves_hazards = false;       ///< Nor is such a hazard anywhere else.
    std::uint32_t shunned = no_index;  ///< A passage that it has failed to get through.

    /// Whether it keeps out of a trigger that is a Hazard, a teleporter or a pad.
    [[nodiscard]] bool keeps_out_of(Entity trigger, const Rect& rect) const;
};

/// A slice of an obstacle, as an AABB.
struct Block {
    Rect rect;
    Grains low = 0;
    Grains high = 0;
    const Solid* solid = nullptr;  ///< Null for a place that one unit shuns.
    Entity entity;
    bool is_shunned_trigger = false;

    /// Whether it is in the way of feet that are anywhere between two heights.
    [[nodiscard]] bool stops(const PathAgent& agent, Grains lowest, Grains highest) const {
        const AgentParams& params = agent.ground->params;
        if (high <= lowest + (is_shunned_trigger ? grains(character_skin) : params.step()) ||
            low >= highest + params.headroom())
            return false;
        if (solid == nullptr) return true;
        if (entity == agent.self || entity == agent.sought) return false;
        if (!is_shunned_trigger) return params.is_blocked_by(*solid);
        return solid->response_with(params.channel, params.responses) != Response::ignore &&
               agent.keeps_out_of(entity, rect);
    }
};

/// A world's obstacles, as they were when last gathered.
class Obstacles {
public:
    Obstacles() { blocks_.reserve(most_blocks + most_extras); }

    /// Returns false if some obstacles did not fit.
    bool gather(const World& world, const NavMeshSet& meshes);

    /// These add blocks for the sake of one unit, as far as there is room, until drop_extras. The digest stays.
    void add_extra(const Proxy& proxy, const NavMeshSet& meshes) {
        add_collider(proxy, meshes, gathered_ + most_extras);
    }
    void add_extra(const Block& block) {
        if (blocks_.size() < gathered_ + most_extras) blocks_.push_back(block);
    }
    void drop_extras() { blocks_.resize(gathered_); }

    [[nodiscard]] std::span<const Block> blocks() const { return blocks_; }
    /// Changes when an obstacle comes, goes or moves noticeably, and when a ladder or a NavLink comes or goes.
    [[nodiscard]] std::uint32_t digest() const { return digest_; }
    [[nodiscard]] bool has_hazards() const { return has_hazards_; }
    /// Whether a straight walk touches no obstacle. A walk that starts right beside one need only not go into it.
    [[nodiscard]] bool are_clear_of(const PathAgent& agent, const Spot& from, const Spot& to) const;

private:
    static constexpr std::size_t most_blocks = 4096;
    static constexpr std::size_t most_extras = 256;

    /// These return false if there would be more than `most` blocks.
    bool add_box(const Vec3& centre, const std::array<Vec3, 3>& reaches, Block block, std::size_t most);
    bool add_collider(const Proxy& proxy, const NavMeshSet& meshes, std::size_t most, bool is_shunned_trigger = false);
    bool add_triggers(const World& world, const NavMeshSet& meshes);

    std::vector<Block> blocks_;
    std::size_t gathered_ = 0;
    std::uint32_t digest_ = 0;
    bool has_hazards_ = false;
};

}  // namespace fixstep::detail::nav
