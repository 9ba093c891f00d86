// The bodies' broad phase. It runs in rounds: all active bodies search in parallel, changing nothing. Whatever they
// touch is then activated, and searches in the next round.

#include <fixstep/sim/attachments.hpp>
#include "physics/jolts.hpp"
#include "physics/manifold_reuse.hpp"
#include "physics/narrow_phase.hpp"
#include "physics/supports.hpp"
#include "world/broad_phase.hpp"

namespace fixstep::detail {
namespace {

constexpr std::uint32_t searches_grain = 16;
constexpr int most_jolt_rounds = 16;

/// Drops the pair's new manifolds that don't lie on the +Z side of its one-way collider. Once it has been borne there,
/// a body may sink in as it would into anything. So may one that is at rest with its centre above the surface, as a
/// sleeper that has grown is.
void keep_one_way(const World& world, const ContactBody& a, const ContactBody& b, std::span<const Contact> before,
                  ContactFinder& finder) {
    const std::span<const Contact> last = contacts_of(a.entity, b.entity, before);
    const ContactBody& borne = b.solid.one_way ? a : b;
    const Fixed allowance =
        world.find_or_default<Velocity>(borne.entity).linear == Vec3{} ? borne.solid.mass_properties.inner_radius : 0;
    const auto passes = [&](const Manifold& manifold) {
        return (b.solid.one_way && dot(manifold.normal, b.axes.z) < one_way_cosine) ||
               (a.solid.one_way && -dot(manifold.normal, a.axes.z) < one_way_cosine) ||
               (last.empty() && manifold.deepest().gap < -max(one_way_depth, allowance));
    };
    const Manifold* end =
        std::remove_if(finder.manifolds.begin() + finder.constraints.size(), finder.manifolds.end(), passes);
    finder.manifolds.resize(static_cast<std::size_t>(end - finder.manifolds.begin()));
}

class PairSearch {
public:
    /// `room` is the most constraints that the finder may hold.
    PairSearch(const Dynamics& tick, ContactFinder& finder, std::size_t room)
        : world_(tick.world),
          work_(tick.work),
          tables_(tick.tables),
          coupling_(tick.coupling),
          broad_phase_(broad_phase_of(world_)),
          contacts_(world_.list<Contact>()),
          finder_(finder),
          room_(room) {}

    std::span<const ContactConstraint> search(std::uint32_t slot) {
        const SolverBody& own = work_.bodies[slot];
        const bool is_body = own.kind == SolverBody::Kind::body;
        if ((is_late(slot) && !is_body) || broad_phase_.find(own.entity) == nullptr ||
            own.solid->responses.blocked == 0)
            return {};

        const std::size_t first = finder_.constraints.size();
        const Aabb box = work_.reaches[slot].swept.swept({}, contact_margin + coupling_.skin);
        if (is_body)
            try_all(own, true, box,
                    [&](std::uint32_t index) { return box.meets(broad_phase_.colliders(true)[index].aabb()); });
        try_all(own, false, box.swept({}, work_.reaches[slot].pace),
                [&](std::uint32_t index) { return is_own_pair(slot, index, box); });
        return std::span{finder_.constraints}.subspan(first);
    }

    /// Finds the contacts that a jolt may bring about, of the pairs that have none yet.
    std::span<const ContactConstraint> widen(std::uint32_t slot) {
        const SolverBody& own = work_.bodies[slot];
        const std::size_t first = finder_.constraints.size();
        const Aabb box = work_.reaches[slot].swept.swept({}, contact_margin + own.jolt);
        const auto has_found = [&](std::uint32_t searcher, Entity other) {
            const auto is_it = [&](const ContactConstraint& found) {
                return found.entity_a == other || found.entity_b == other;
            };
            const std::span<const ContactConstraint> usual = work_.finds[searcher], wider = work_.wider_finds[searcher];
            return std::any_of(usual.begin(), usual.end(), is_it) || std::any_of(wider.begin(), wider.end(), is_it);
        };
        for (const bool of_level : {true, false}) {
            try_all(own, of_level, box, [&](std::uint32_t index) {
                const Proxy& proxy = broad_phase_.colliders(of_level)[index];
                const std::uint32_t other = of_level ? 0 : work_.slots[index];
                const bool is_done =
                    other == slot || (other != 0 && other < work_.finds.size() && has_found(other, own.entity));
                return !is_done && !has_found(slot, proxy.entity) && box.meets(proxy.aabb());
            });
        }
        return std::span{finder_.constraints}.subspan(first);
    }

private:
    template <class IsOwnPair>
    void try_all(const SolverBody& own, bool of_level, const Aabb& box, IsOwnPair is_own_pair) {
        finder_.neighbours.clear();
        broad_phase_.for_each_index_near(box, of_level, [&](std::uint32_t index) {
            if (is_own_pair(index)) finder_.neighbours.push_back(index);
        });
        for (const std::uint32_t index : finder_.neighbours) {
            prefetch(&broad_phase_.colliders(of_level)[index].solid);
            if (!of_level) prefetch(&work_.bodies[work_.slots[index]]);
        }
        std::sort(finder_.neighbours.begin(), finder_.neighbours.end());
        for (const std::uint32_t index : finder_.neighbours) try_pair(own, broad_phase_.colliders(of_level)[index]);
    }

    [[nodiscard]] bool is_late(std::uint32_t slot) const { return slot >= work_.first_late; }

    [[nodiscard]] const SolverBody* awake_body_of(Entity entity) const {
        return is_static(entity) || work_.slots[entity.index] == 0 ? nullptr : &work_.bodies[work_.slots[entity.index]];
    }

    /// Whether the body in `slot` is the one to report this pair. The faster of the two does, since only its query is
    /// wide enough to be sure of finding the other. If both were at rest, the one that was activated first does.
    [[nodiscard]] FIXSTEP_INLINE bool is_own_pair(std::uint32_t slot, std::uint32_t index, const Aabb& box) const {
        const std::uint32_t other = work_.slots[index];
        if (other == 0 || is_late(other)) {
            const bool has_searched = other != 0 && other <= slot && work_.bodies[other].kind == SolverBody::Kind::body;
            return !has_searched && box.meets(broad_phase_.colliders(false)[index].aabb());
        }
        const Fixed lead = work_.reaches[slot].pace - work_.reaches[other].pace + Fixed::from_raw(slot < other ? 1 : 0);
        const Reach &own = work_.reaches[slot], &near = work_.reaches[other];
        if ((static_cast<int>(lead > 0) & static_cast<int>(box.meets(near.swept))) == 0 || is_late(slot)) return false;
        const Fixed radii = own.radius + near.radius + contact_margin;
        return wide_dot(own.midway - near.midway, own.midway - near.midway) <= wide_product(radii, radii);
    }

    [[nodiscard]] bool collide(const ContactBody& a, const ContactBody& b) const {
        if (!a.is_body) return false;
        if (work_.bonds[a.entity.index] != 0 && work_.are_joined(a.entity, b.entity)) return false;
        return b.is_body || is_static(b.entity) ||
               (!tables_.owners.has_trait(world_, b.entity, &MotionKind::is_intangible) &&
                !is_attached_to(world_, b.entity, a.entity));
    }

    void try_pair(const SolverBody& own, const Proxy& proxy) {
        if (!proxy.solid->blocks(own.solid->channel, own.solid->responses) || finder_.is_full) return;
        const SolverBody* body = awake_body_of(proxy.entity);
        const ContactBody first = ContactBody::of(own);
        const ContactBody second =
            body != nullptr ? ContactBody::of(*body)
                            : ContactBody{proxy.entity, *proxy.solid, proxy.position,
                                          proxy.axes,   nullptr,      tables_.is_dynamic(proxy.entity.index)};
        const bool in_order = first.is_body && (!second.is_body || first.entity < second.entity);
        const ContactBody& a = in_order ? first : second;
        const ContactBody& b = in_order ? second : first;
        if (!collide(a, b)) return;

        const std::optional<Entity> ground =
            b.is_body || is_static(b.entity) ? std::nullopt : coupling_.ground_of(world_, b.entity);
        const std::span<const Contact> before =
            contacts_.subspan(std::min<std::size_t>(work_.first_contacts[a.entity.index], contacts_.size()));
        if (!reuse_manifolds(a, b, before, finder_)) {
            find_manifolds(a, b, ground && b.solid.kind == ShapeKind::capsule ? coupling_.skin : 0, before,
                           broad_phase_, finder_);
            if ((a.solid.has_uneven_sides || b.solid.has_uneven_sides) &&
                finder_.manifolds.size() > finder_.constraints.size())
                add_supports(a, b, before, broad_phase_, finder_, finder_.constraints.size());
            if (a.solid.one_way || b.solid.one_way) [[unlikely]]
                keep_one_way(world_, a, b, before, finder_);
        }
        if (finder_.manifolds.size() > room_) {
            finder_.is_full = true;
            finder_.manifolds.resize(room_);
        }
        for (std::uint8_t rank = 0; finder_.constraints.size() < finder_.manifolds.size(); ++rank) {
            Manifold& manifold = finder_.manifolds[finder_.constraints.size()];
            finder_.constraints.push_back(
                {.entity_a = a.entity,
                 .entity_b = b.entity,
                 .solid_b = &b.solid,
                 .manifold = &manifold,
                 .size = static_cast<std::uint8_t>(manifold.size),
                 .rank = rank,
                 .moves_b = b.is_body,
                 .is_deep = !b.is_body && -4 * manifold.deepest().gap > a.solid.mass_properties.inner_radius,
                 .is_ridden = ground == a.entity});
        }
    }

    const World& world_;
    const Workspace& work_;
    const BodyColumns& tables_;
    const BodyCoupling& coupling_;
    const BroadPhase& broad_phase_;
    std::span<const Contact> contacts_;
    ContactFinder& finder_;
    std::size_t room_;
};

std::size_t count_finds(const Workspace& work) {
    std::size_t count = 0;
    for (const ContactFinder& finder : work.finders) count += finder.constraints.size() + (finder.is_full ? 1 : 0);
    return count;
}

/// Fills Workspace::finds for the bodies from slot `first` on. On overflow, the last bodies lose their contacts.
void search_round(Dynamics& tick, std::uint32_t first) {
    Workspace& work = tick.work;
    const std::size_t count = work.bodies.size() - first, before = std::min(count_finds(work), work.most_constraints);
    work.finds.resize(work.bodies.size());
    const auto search = [&](std::size_t from, std::size_t end, ContactFinder& finder, std::size_t room) {
        PairSearch pairs{tick, finder, room};
        for (std::size_t slot = first + from; slot < first + end; ++slot)
            work.finds[slot] = pairs.search(static_cast<std::uint32_t>(slot));
    };
    ContactFinder& own = work.finders.front();
    if (tick.parallel.splits(count, searches_grain) && !own.is_full) {
        std::array<std::size_t, limits::threads> sizes{};
        for (std::size_t i = 0; i < work.finders.size(); ++i) sizes[i] = work.finders[i].constraints.size();
        tick.parallel.split(count, searches_grain, [&](std::uint32_t from, std::uint32_t end, std::uint32_t member) {
            search(from, end, work.finders[member], work.most_constraints);
        });
        if (count_finds(work) <= work.most_constraints) return;
        for (std::size_t i = 0; i < work.finders.size(); ++i) work.finders[i].keep_first(sizes[i]);
    }
    search(0, count, own, own.constraints.size() + work.most_constraints - before);
    if (own.is_full) tick.world.report_overflow<Role::list, Contact>();
}

void take_in(Dynamics& tick, ContactConstraint constraint) {
    const auto slot_of = [&](Entity entity) {
        const std::uint32_t slot = is_static(entity) ? 0 : tick.work.slots[entity.index];
        return slot != 0 || is_static(entity) ? slot : tick.activate(entity);
    };
    constraint.a = slot_of(constraint.entity_a);
    constraint.b = slot_of(constraint.entity_b);
    // A character rides on its ground and only adds its weight, so this contact is not solved.
    if (constraint.is_ridden) return;
    if (constraint.is_deep) tick.work.bodies[constraint.a].is_squeezed = true;
    if (!constraint.moves_b && tick.work.bodies[constraint.b].kind == SolverBody::Kind::character)
        tick.coupling.adjust_contact(tick, constraint);
    tick.work.found.push_back(constraint);
}

/// Otherwise what is struck would be driven into what lies just behind it, and be lifted out again for nothing.
void search_near_the_jolted(Dynamics& tick) {
    Workspace& work = tick.work;
    ContactFinder& finder = work.finders.front();
    PairSearch pairs{
        tick, finder,
        finder.constraints.size() + work.most_constraints - std::min(count_finds(work), work.most_constraints)};
    work.wider_finds.resize(work.finds.size());
    for (std::uint32_t slot = 1; slot < work.finds.size(); ++slot) {
        if (work.bodies[slot].jolt == 0 || std::exchange(work.bodies[slot].has_searched_wider, true)) continue;
        work.wider_finds[slot] = pairs.widen(slot);
        for (const ContactConstraint& constraint : work.wider_finds[slot]) take_in(tick, constraint);
    }
}

/// Sorts the constraints by pair: a counting sort by body `a`, and then a sort of each body's constraints.
void sort_constraints(Workspace& work) {
    work.tallies.assign(work.bodies.size(), 0);
    for (const ContactConstraint& constraint : work.found) ++work.tallies[constraint.a];
    work.members.clear();
    for (std::uint32_t slot = 1; slot < work.bodies.size(); ++slot) {
        if (work.tallies[slot] != 0) work.members.push_back(slot);
    }
    const auto by_entity = [&](std::uint32_t a, std::uint32_t b) {
        return work.bodies[a].entity < work.bodies[b].entity;
    };
    // Bodies that were awake are usually in order already.
    if (!std::is_sorted(work.members.begin(), work.members.end(), by_entity))
        std::sort(work.members.begin(), work.members.end(), by_entity);

    std::uint32_t place = 0;
    for (const std::uint32_t slot : work.members) place += std::exchange(work.tallies[slot], place);
    work.constraints.resize(place);
    for (const ContactConstraint& constraint : work.found) work.constraints[work.tallies[constraint.a]++] = constraint;
    ContactConstraint* hand = work.constraints.begin();
    for (const std::uint32_t slot : work.members) {
        ContactConstraint* const end = work.constraints.begin() + work.tallies[slot];
        std::sort(std::exchange(hand, end), end, [](const ContactConstraint& a, const ContactConstraint& b) {
            return std::pair{a.entity_b.index, a.rank} < std::pair{b.entity_b.index, b.rank};
        });
    }
}

bool is_no_wall(const World& world, Entity entity, Entity body) {
    return world.find<Body>(entity) != nullptr || is_see_through(world, entity) || world.travel(entity) != Vec3{} ||
           is_attached_to(world, entity, body);
}

}  // namespace

void Dynamics::find_contacts() {
    for (ContactFinder& finder : work.finders) finder.keep_first(0);
    work.found.clear();
    const std::span<const Contact> before = world.list<Contact>();
    for (auto i = static_cast<std::uint32_t>(before.size()); i-- > 0;) {
        if (before[i].a.index < work.first_contacts.size()) work.first_contacts[before[i].a.index] = i;
    }
    std::uint32_t first = 1;
    const auto search_all = [&] {
        while (first < work.bodies.size() || activate_joined() || wake_marked()) {
            search_round(*this, first);
            for (const std::size_t end = work.bodies.size(); first < end; ++first) {
                for (const ContactConstraint& constraint : work.finds[first]) take_in(*this, constraint);
            }
        }
    };
    search_all();
    work.wider_finds.clear();
    for (int round = 0; round < most_jolt_rounds && (round == 0 ? foresee_jolts(work) : pass_jolts_on(work)); ++round) {
        search_near_the_jolted(*this);
        search_all();
    }
    sort_constraints(work);
}

Fixed Dynamics::free_share(const SolverBody& body, const Vec3& motion) const {
    const MassProperties& mass_properties = body.solid->mass_properties;
    if (!world.is_enabled<Collider>(body.entity)) return 1;
    const Filter filter{body.solid->channel, body.solid->responses, body.entity, Response::block, {}, is_no_wall};
    const Transform inscribed_centre{body.at.position + body.axes.to_world(mass_properties.inscribed_centre), {}};
    const std::optional<Hit> hit = sweep(world, Shape::sphere(half(mass_properties.inner_radius)), inscribed_centre,
                                         motion, filter, Inside::may_leave);
    return !hit || work.are_joined(body.entity, hit->entity) ? 1 : hit->fraction;
}

}  // namespace fixstep::detail
