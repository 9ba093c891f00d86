#pragma once

#include "gameplay/navigation/obstacles.hpp"

namespace fixstep::detail::nav {

struct Corner {
    Place place;
    bool is_landing = false;           ///< The leg that ends at this corner is off the mesh.
    std::uint32_t passage = no_index;  ///< Of that leg, unless it is a drop.
};

enum class Aspiration : std::uint8_t {
    goal,
    nearest,  ///< The place nearest to it from which there is a way back, if that is nearer than the start.
};

/// Finds one complete path at a time. Nothing carries over from one search to the next but memory.
class PathFinder {
public:
    PathFinder(const NavMeshSet& meshes, const Obstacles& obstacles);

    /// Returns the corners of a path, with its start first and its end last; empty if there is no path. The first
    /// `polished` corners after the start are as few as can be, and stand off from the walls. The span lasts until the
    /// next search.
    std::span<const Corner> find(const PathAgent& agent, const Spot& from, const Spot& to, std::size_t polished,
                                 Aspiration aspiration = Aspiration::goal);

    /// What the last search cost: a step for each rectangle that it cut, expanded or walked across.
    [[nodiscard]] std::uint32_t steps() const { return steps_; }
    /// Whether the last search came across an obstacle or a closed passage, so that the path might differ without it.
    [[nodiscard]] bool met_obstacle() const { return met_obstacle_; }

private:
    /// An area, or a rectangle of what obstacles leave of one, as a node of the search.
    struct Piece {
        Rect rect;
        std::uint32_t area = 0;
        std::uint32_t parent = no_index;
        Rect gate;  ///< From the parent, as in Link.
        bool is_off_mesh = false;
        bool is_done = false;
        Vec2i entry;
        Grains cost = 0;
        Grains estimate = std::numeric_limits<Grains>::max();
        std::uint32_t passage = no_index;
    };
    struct Pieces {
        std::uint32_t first = no_index;
        std::uint32_t end = no_index;
    };
    struct Located {
        std::uint32_t piece;
        Place place;
    };
    /// A portal that the path must cross, with left and right as the unit sees them; or one end of the path.
    struct Gate {
        Vec2i left;
        Vec2i right;
        Corner corner;  ///< The corner to add if the path bends here. Its position is set later.
    };

    /// One way through a passage that the scene gives, from a piece to a piece.
    struct Shortcut {
        std::uint32_t passage;
        Located from;
        Located to;
    };

    Pieces pieces_of(std::uint32_t area);
    void cut_out(std::uint32_t first, const Rect& hole);
    std::optional<Located> locate(const Spot& spot);
    void list_shortcuts();
    /// Takes pieces from the start on, most promising first, until `is_enough(piece)`. Returns whether it was.
    template <class IsEnough>
    bool search(const Located& start, Vec2i goal, IsEnough is_enough);
    std::optional<Located> nearest_to(const Located& start, const Spot& goal);
    [[nodiscard]] Grains distance_left(Vec2i from, Vec2i goal) const;
    void expand(std::uint32_t piece, Vec2i goal);
    void relax(std::uint32_t from, std::uint32_t to, const Link& link, Vec2i goal);

    std::optional<std::uint32_t> walk(const Place& from, const Spot& to);
    void list_gates(const Located& start, const Located& goal);
    void pull_string();
    void polish(std::size_t count);
    bool shift(std::size_t corner, Vec2i by);
    void settle(std::size_t corner);

    const NavMeshSet* meshes_;
    const Obstacles* obstacles_;
    std::size_t most_open_ = 0;
    std::vector<Pieces> by_area_;
    std::vector<std::uint32_t> touched_;
    std::vector<Piece> pieces_;
    std::vector<std::pair<Grains, std::uint32_t>> open_;
    std::vector<Gate> gates_;
    std::vector<Corner> corners_;
    std::vector<Shortcut> shortcuts_;

    PathAgent seeker_;
    std::uint32_t steps_ = 0;
    bool met_obstacle_ = false;
};

/// Returns a path's length as seen from above.
Grains length_of(std::span<const Corner> corners);

}  // namespace fixstep::detail::nav
