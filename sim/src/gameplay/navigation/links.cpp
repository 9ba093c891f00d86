// The links between a navmesh's areas, and the regions that they connect.
#include <tuple>

#include "gameplay/navigation/bake.hpp"

namespace fixstep::detail::nav {
namespace {

auto key_of_link(const Link& link) {
    return std::tuple{link.from,       link.is_off_mesh, link.to,          link.gate.low.x,
                      link.gate.low.y, link.gate.high.x, link.gate.high.y, link.passage};
}

/// Adds a link, or lengthens the last one if the new link continues it.
void extend(std::vector<Link>& links, const Link& link) {
    const bool carries_on = !links.empty() && !link.is_off_mesh && !links.back().is_off_mesh &&
                            links.back().from == link.from && links.back().to == link.to &&
                            links.back().gate.high == link.gate.low;
    if (carries_on) {
        links.back().gate.high = link.gate.high;
    } else {
        links.push_back(link);
    }
}

/// Tarjan's strongly connected components, with a stack of its own in place of recursion.
class RegionFinder {
public:
    explicit RegionFinder(NavMesh& ground)
        : ground_(ground), order_(ground.areas.size(), no_index), lowest_(ground.areas.size()) {}

    void search_from(std::uint32_t first) {
        if (order_[first] == no_index) enter(first);
        while (!trail_.empty()) {
            const std::uint32_t area = trail_.back().area;
            const std::span<const Link> links = ground_.links_of(area);
            if (trail_.back().links_done == links.size()) {
                leave(area);
                continue;
            }
            const std::uint32_t next = links[trail_.back().links_done++].to;
            if (order_[next] == no_index) {
                enter(next);
            } else if (ground_.areas[next].region == no_index) {
                lowest_[area] = std::min(lowest_[area], order_[next]);
            }
        }
    }

    std::uint64_t cells = 0;

private:
    struct Stop {
        std::uint32_t area;
        std::uint32_t links_done;
    };

    void enter(std::uint32_t area) {
        lowest_[area] = order_[area] = entered_++;
        ground_.areas[area].region = no_index;
        open_.push_back(area);
        trail_.push_back({area, 0});
    }

    void leave(std::uint32_t area) {
        trail_.pop_back();
        if (!trail_.empty()) lowest_[trail_.back().area] = std::min(lowest_[trail_.back().area], lowest_[area]);
        if (lowest_[area] != order_[area]) return;
        while (ground_.areas[area].region == no_index) {
            Area& member = ground_.areas[open_.back()];
            member.region = regions_;
            ground_.shares.push_back({open_.back(), cells});
            const Vec2i size = (member.rect.high - member.rect.low) / ground_.params.cell();
            cells += static_cast<std::uint64_t>(size.x * size.y);
            open_.pop_back();
        }
        ++regions_;
    }

    NavMesh& ground_;
    std::vector<std::uint32_t> order_;
    std::vector<std::uint32_t> lowest_;
    std::vector<std::uint32_t> open_;
    std::vector<Stop> trail_;
    std::uint32_t entered_ = 0;
    std::uint32_t regions_ = 0;
};

}  // namespace

void link_areas(std::vector<Seam> seams, std::span<const std::uint32_t> open, NavMesh& ground) {
    // The sheet of an open area goes on through its border, so whatever touches that at its height is on the sheet.
    for (const std::uint32_t index : open) {
        const Area& area = ground.areas[index];
        ground.for_each_area(area.rect, [&](std::uint32_t other) {
            const Area& beside = ground.areas[other];
            const Rect gate = area.rect.within(beside.rect);
            const bool is_done = other < index && std::binary_search(open.begin(), open.end(), other);
            if (!is_done && !gate.has_area() && gate.low != gate.high && beside.low <= area.high &&
                area.low <= beside.high)
                ground.links.push_back({std::min(index, other), std::max(index, other), gate});
        });
    }
    std::sort(seams.begin(), seams.end());
    std::array<const Seam*, 2> latest{};  // The latest seam on the near side, and on the far side.
    for (const Seam& seam : seams) {
        latest[seam.is_far ? 1 : 0] = &seam;
        const Seam* other = latest[seam.is_far ? 0 : 1];
        if (other == nullptr || other->axis != seam.axis || other->line != seam.line || other->height != seam.height ||
            other->to <= seam.from)
            continue;
        const Vec2i from{seam.line, seam.from}, to{seam.line, std::min(seam.to, other->to)};
        const auto in_grains = [&](Vec2i p) { return Vec2i{p[seam.axis], p[1U - seam.axis]} * ground.params.cell(); };
        const auto [first, second] = std::minmax(seam.area, other->area);
        extend(ground.links, {first, second, {in_grains(from), in_grains(to)}});
    }
    index_links(ground);
    for (std::size_t i = ground.links.size(); i-- > 0;)
        ground.links.push_back({ground.links[i].to, ground.links[i].from, ground.links[i].gate});
    index_links(ground);
}

void index_links(NavMesh& ground) {
    std::vector<Link> loose = std::exchange(ground.links, {});
    std::sort(loose.begin(), loose.end(), [](const Link& a, const Link& b) { return key_of_link(a) < key_of_link(b); });
    for (const Link& link : loose) extend(ground.links, link);
    for (Area& area : ground.areas) area.first_link = area.link_count = 0;
    for (std::uint32_t i = 0; i < ground.links.size(); ++i) {
        Area& area = ground.areas[ground.links[i].from];
        if (area.link_count++ == 0) area.first_link = i;
    }
}

void find_regions(NavMesh& ground) {
    RegionFinder finder{ground};
    for (std::uint32_t area = 0; area < ground.areas.size(); ++area) finder.search_from(area);
    ground.shares.push_back({no_index, finder.cells});
}

}  // namespace fixstep::detail::nav
