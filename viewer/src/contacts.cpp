#include "contacts.hpp"

#include <fixstep/sim/internal/contact_points.hpp>

namespace fixstep::viewer {

const TableInfo& contacts_table() {
    static const TableInfo table{Role::queue, Layout{type_of<BodyContacts>}};
    return table;
}

WorldContacts contacts_in(const World& world) {
    WorldContacts contacts;
    for (const detail::TouchingPoint& point : detail::touching_points(world)) {
        BodyContacts& body = contacts.of[point.body];
        if (body.points.size() == most_contact_points) {
            ++body.left_out;
            continue;
        }
        const Vec3 offset = point.position - world.find<Transform>(point.body)->position;
        body.points.push_back(
            {point.other, figure_point(offset), figure_point(point.normal), point.is_loaded, point.is_asleep});
        if (!point.is_asleep) ++contacts.awake_points;
    }
    return contacts;
}

}  // namespace fixstep::viewer
