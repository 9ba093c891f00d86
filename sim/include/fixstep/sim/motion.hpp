#pragma once

#include <fixstep/sim/builder.hpp>
#include <fixstep/sim/forces.hpp>

/// Which system moves an entity. Each way of moving has a component, and a MotionKind that tells other systems about
/// it.
namespace fixstep::modules {

/// One way of moving: a parent, a character, a projectile, a body, a trajectory, or one of a game's own.
struct MotionKind {
    static constexpr std::string_view name = "fixstep.motion";

    std::string_view component{};             ///< Its declared name. add_motion fills it in.
    std::string_view noun = "another mover";  ///< For messages, such as "a character".

    /// If true, no standard system moves the entity while this kind's component is enabled. A parent takes priority
    /// over a game's kinds. An entity of a scene may have only one kind that doesn't override, or one that is rigid and
    /// one that is scripted.
    bool overrides = true;
    bool stops_at_death = true;   ///< A death disables its component.
    bool is_scripted = false;     ///< It follows its path, whatever pushes it.
    bool is_upright = false;      ///< A Spin doesn't turn it, and a parent's Scale doesn't stretch it.
    bool is_see_through = false;  ///< It is no cover from sight or blasts, and no ground for a wheel.
    bool is_intangible = false;   ///< Bodies don't collide with it: its own system handles that.

    /// Whether the entity has everything else that this kind needs to move it. Null means always. A kind that overrides
    /// is not asked: disable its component to let go of the entity.
    bool (*is_ready)(const World&, Entity) = nullptr;
    /// Applies an impulse, or a force for one tick. Returns false if it cannot. Null if the kind can never be pushed.
    bool (*push)(World&, Entity, const Push&, bool is_force) = nullptr;
    /// Only a rigid kind has these two functions. Contacts move such an entity, after characters have moved.
    Fixed (*mass)(const World&, Entity) = nullptr;
    Vec3 (*centre_of_mass)(const World&, Entity) = nullptr;

    [[nodiscard]] bool is_rigid() const { return mass != nullptr; }
};

/// Tells which MotionKind moves each entity of one world. The answers depend on the state alone.
class MotionOwners {
public:
    static constexpr std::string_view name = "fixstep.motion_owners";

    explicit MotionOwners(const World& world);
    /// The game must have declared some MotionKind, as RulesBuilder::standard does.
    static const MotionOwners& of(const World& world) { return *world.scratch<MotionOwners>(); }

    /// The kind that moves the entity now. Null if none does: it is static or gone, stands still, or only drifts.
    [[nodiscard]] const MotionKind* owner(const World& world, Entity entity) const;
    /// The same, but null unless that kind is rigid.
    [[nodiscard]] const MotionKind* rigid_owner(const World& world, Entity entity) const;

    /// Whether a parent or a game's own kind moves the entity at this index, so that others must leave it alone.
    [[nodiscard]] bool is_overridden(std::uint32_t index) const {
        return ((overridden_bits(index / 64) >> (index % 64)) & 1) != 0;
    }
    /// The same for the 64 entities from index 64 * word on.
    [[nodiscard]] std::uint64_t overridden_bits(std::uint32_t word) const {
        std::uint64_t bits = 0;
        for (const detail::Table* table : overriding_) bits |= table->enabled_bits(word);
        return bits;
    }

    /// Whether the entity has the component of a kind with this trait, whether or not that moves it now:
    /// `has_trait(world, entity, &MotionKind::is_see_through)`.
    [[nodiscard]] bool has_trait(const World& world, Entity entity, bool MotionKind::*trait) const;
    [[nodiscard]] std::uint64_t bits_with_trait(std::uint32_t word, bool MotionKind::*trait) const;

    /// Visits `(kind, the table of its component)` for each kind that the entity has, the overriding ones first.
    template <class Visit>
    void for_each_kind(const World& world, Entity entity, Visit visit) const {
        if (is_static(entity) || !world.exists(entity)) return;
        for (const Entry& entry : entries_) {
            if (entry.rows->has(entity.index)) visit(*entry.kind, entry.table);
        }
    }

private:
    struct Entry {
        const MotionKind* kind{};
        TableId table{};
        const detail::Table* rows{};
    };

    std::vector<Entry> entries_;  ///< The overriding ones first.
    std::vector<Entry> rigid_;
    std::vector<const detail::Table*> overriding_;
};

/// The kinds whose components a blueprint has, for a load hook. Allocates.
std::vector<const MotionKind*> motions_of(const Rules& rules, const Blueprint& blueprint);

/// Refuses a blueprint that has this kind and another kind that cannot be combined with it.
void refuse_rival_motions(Loading& loading, std::string_view component);
/// The same for World::set: returns why the entity cannot be given this kind, or "".
std::string_view rival_motion(const World& world, Entity entity, const MotionKind& kind);

/// Makes `kind.component`, which has been declared, a way of moving. For bindings.
void add_declared_motion(RulesBuilder& builder, const MotionKind& kind);

/// Declares the component T as a way of moving. Add a system of your own that moves each entity whose owner it is.
template <Declared T>
void add_motion(RulesBuilder& builder, MotionKind kind = {}) {
    kind.component = type_of<T>.name;
    add_declared_motion(builder.component<T>(), kind);
}

}  // namespace fixstep::modules
