#pragma once

#include <map>

#include "figure.hpp"

namespace fixstep::viewer {

/// A box in a heap rests on about half as many.
inline constexpr std::size_t most_contact_points = 24;

struct ContactLooks {
    Entity other;
    FigurePoint at;      ///< From the entity's position, along the world's axes.
    FigurePoint normal;  ///< Out of `other`.
    bool is_loaded = false;
    bool is_asleep = false;
    Padding<2> padding{};
};
FIXSTEP_RECORD(ContactLooks, "contact_looks", other, at, normal, is_loaded, is_asleep, padding);

/// The points at which a body touches the level or larger bodies. page/replay/marks.js reads them.
struct BodyContacts {
    List<ContactLooks, most_contact_points> points;
    std::int32_t left_out = 0;  ///< The number of points that did not fit.
    Padding<4> padding{};
};
FIXSTEP_RECORD(BodyContacts, "contacts", points, left_out, padding);

/// Returns a table that describes BodyContacts. Its role is queue, as for looks_table.
const TableInfo& contacts_table();

struct WorldContacts {
    std::map<Entity, BodyContacts> of;
    std::uint64_t awake_points = 0;  ///< Only these take room in a page: the others repeat the tick before.
};

WorldContacts contacts_in(const World& world);

}  // namespace fixstep::viewer
