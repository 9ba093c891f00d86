// MotionOwners, and the pushes that go through an entity's MotionKind.
#include "motion/owners.hpp"

#include <algorithm>

#include <fixstep/core/format.hpp>

namespace fixstep {
namespace modules {
namespace {

bool may_share(const MotionKind& first, const MotionKind& second) {
    return first.overrides || second.overrides || (first.is_rigid() && second.is_scripted) ||
           (first.is_scripted && second.is_rigid());
}

}  // namespace

MotionOwners::MotionOwners(const World& world) {
    world.rules().for_each_plugin<MotionKind>([&](const MotionKind& kind) {
        const TableId table = world.rules().table(Role::component, kind.component);
        entries_.push_back({&kind, table, &world.tables()[table.index]});
    });
    std::stable_partition(entries_.begin(), entries_.end(), [](const Entry& entry) { return entry.kind->overrides; });
    for (const Entry& entry : entries_) {
        if (entry.kind->overrides) overriding_.push_back(entry.rows);
        if (entry.kind->is_rigid()) rigid_.push_back(entry);
    }
}

const MotionKind* MotionOwners::owner(const World& world, Entity entity) const {
    const auto moves_it = [&](const Entry& entry) {
        return entry.rows->is_enabled(entity.index) && world.exists(entity) &&
               (entry.kind->overrides || entry.kind->is_ready == nullptr || entry.kind->is_ready(world, entity));
    };
    const auto found = std::find_if(entries_.begin(), entries_.end(), moves_it);
    return found == entries_.end() ? nullptr : found->kind;
}

const MotionKind* MotionOwners::rigid_owner(const World& world, Entity entity) const {
    for (const Entry& entry : rigid_) {
        if (!entry.rows->is_enabled(entity.index) || world.entity_at(entity.index) != entity) continue;
        if (is_overridden(entity.index)) return owner(world, entity) == entry.kind ? entry.kind : nullptr;
        if (entry.kind->is_ready == nullptr || entry.kind->is_ready(world, entity)) return entry.kind;
    }
    return nullptr;
}

bool MotionOwners::has_trait(const World& world, Entity entity, bool MotionKind::*trait) const {
    for (const Entry& entry : entries_) {
        if (entry.kind->*trait && entry.rows->has(entity.index)) return world.entity_at(entity.index) == entity;
    }
    return false;
}

std::uint64_t MotionOwners::bits_with_trait(std::uint32_t word, bool MotionKind::*trait) const {
    std::uint64_t bits = 0;
    for (const Entry& entry : entries_) bits |= entry.kind->*trait ? entry.rows->present_bits(word) : 0;
    return bits;
}

std::vector<const MotionKind*> motions_of(const Rules& rules, const Blueprint& blueprint) {
    std::vector<const MotionKind*> kinds;
    rules.for_each_plugin<MotionKind>([&](const MotionKind& kind) {
        // A blueprint that no hook has completed yet may have only the tuning.
        if (blueprint.find(kind.component) != nullptr ||
            blueprint.find(formatted("{}.tuning", kind.component)) != nullptr)
            kinds.push_back(&kind);
    });
    return kinds;
}

void refuse_rival_motions(Loading& loading, std::string_view component) {
    const std::vector<const MotionKind*> kinds = motions_of(*loading.rules, loading.blueprint);
    const auto own =
        std::find_if(kinds.begin(), kinds.end(), [&](const auto* kind) { return kind->component == component; });
    for (auto other = kinds.begin(); own != kinds.end() && other != own; ++other) {
        const MotionKind &first = **other, &second = **own;
        if (!may_share(first, second))
            return loading.refuse(std::string{component}, formatted("{} cannot also be {}", first.noun, second.noun));
    }
}

std::string_view rival_motion(const World& world, Entity entity, const MotionKind& kind) {
    bool has_rival = false;
    MotionOwners::of(world).for_each_kind(world, entity, [&](const MotionKind& other, TableId table) {
        has_rival = has_rival || (!may_share(kind, other) && world.is_enabled(table, entity));
    });
    return has_rival ? "the entity already has another way of moving: remove or disable that first" : "";
}

void add_declared_motion(RulesBuilder& builder, const MotionKind& kind) {
    builder.plugin(kind);
    if (!builder.has_scratch<MotionOwners>()) builder.scratch<MotionOwners>();
    builder.on_load(kind.component, [kind](Loading& loading) { refuse_rival_motions(loading, kind.component); });
    builder.can_set(kind.component, [kind](const World& world, Entity entity, const void* /*value*/) {
        const bool is_new = world.find(world.rules().table(Role::component, kind.component), entity) == nullptr;
        return is_new ? rival_motion(world, entity, kind) : std::string_view{};
    });
}

}  // namespace modules

namespace {

bool push_through_owner(World& world, Entity entity, const Push& push, bool is_force) {
    bool is_taken = false;
    modules::MotionOwners::of(world).for_each_kind(world, entity, [&](const modules::MotionKind& kind, TableId table) {
        if (is_taken || kind.push == nullptr || (kind.overrides && !world.is_enabled(table, entity))) return;
        is_taken = kind.push(world, entity, push, is_force);
    });
    return is_taken;
}

}  // namespace

bool apply_impulse(World& world, Entity entity, const Push& push) {
    return push_through_owner(world, entity, push, false);
}
bool apply_force(World& world, Entity entity, const Push& push) {
    return push_through_owner(world, entity, push, true);
}

Vec3 centre_of_mass(const World& world, Entity entity) {
    const auto* at = world.find<Transform>(entity);
    if (at == nullptr) return {};
    const modules::MotionKind* rigid = modules::MotionOwners::of(world).rigid_owner(world, entity);
    return rigid != nullptr && rigid->centre_of_mass != nullptr ? rigid->centre_of_mass(world, entity) : at->position;
}

Vec3 detail::push_point_mass(World& world, Entity entity, Fixed mass, const Push& push, bool is_force) {
    const Fixed seconds = is_force ? world.dt() : 1;
    const Vec3 change = push.velocity_change ? push.linear * seconds : push.linear * seconds / mass;
    Vec3& velocity = world.find<Velocity>(entity)->linear;
    velocity = clamp_length(velocity + clamp_length(change, 2 * limits::speed), limits::speed);
    return change;
}

}  // namespace fixstep
