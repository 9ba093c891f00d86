// The contact cache as points in the world, for tools.
#include <fixstep/sim/internal/contact_points.hpp>

#include "physics/contact_rows.hpp"
#include "physics/manifold_reuse.hpp"

namespace fixstep::detail {
namespace {

void add_touching_points(const World& world, const Contact& contact, bool is_asleep,
                         std::vector<TouchingPoint>& points) {
    if (!contact.touches || !is_dynamic_body(world, contact.a) || !world.exists(contact.b)) return;
    const SolverBody a = body_of(world, contact.a),
                     b = is_dynamic_body(world, contact.b) ? body_of(world, contact.b) : a;
    const bool is_on_b = b.radius < a.radius;
    const Vec3 normal = widened<Contact::normal_bits>(unpacked(contact.normal));
    for (std::size_t i = 0; i < std::min<std::size_t>(contact.size, Manifold::most_points); ++i) {
        points.push_back({is_on_b ? contact.b : contact.a, is_on_b ? contact.a : contact.b,
                          place_of(contact, i, is_on_b ? b : a), is_on_b ? -normal : normal, contact.impulses[i] > 0,
                          is_asleep});
    }
}

}  // namespace

std::vector<TouchingPoint> touching_points(const World& world) {
    std::vector<TouchingPoint> points;
    // A game that is not built on RulesBuilder::standard() may have no bodies.
    if (!world.rules().table(Role::list, type_of<Contact>)) return points;
    for (const Contact& contact : world.list<Contact>()) add_touching_points(world, contact, false, points);
    for (const RestingContact& resting : world.list<RestingContact>())
        add_touching_points(world, resting.contact, true, points);
    return points;
}

}  // namespace fixstep::detail
