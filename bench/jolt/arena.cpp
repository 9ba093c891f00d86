#include "jolt/world.hpp"

#include <Jolt/Physics/Collision/Shape/CylinderShape.h>

#include <fixstep/core/hash.hpp>

#include "arena.hpp"
#include "jolt/archive.hpp"
#include "jolt/characters.hpp"
#include "jolt/sphere.hpp"

namespace fixstep::bench {
namespace {

namespace arena = workloads::arena;

class JoltBarrels {
public:
    JoltBarrels(JoltWorld& world, std::uint32_t count) : physics_(world.physics()) {
        const JPH::Ref<JPH::Shape> shape =
            new JPH::CylinderShape{to_float(half(arena::barrel_height)), to_float(arena::barrel_radius)};
        for (std::uint32_t i = 0; i < count; ++i) {
            barrels_.push_back(world.add_body(shape, to_jolt(arena::barrel_start(i)), upright(), arena::barrel_mass,
                                              /*may_sleep=*/true));
        }
    }

    void blast_beside(std::uint32_t chosen) {
        JPH::BodyInterface& bodies = physics_.GetBodyInterfaceNoLock();
        const JPH::Vec3 centre = bodies.GetPosition(barrels_[chosen]) + to_jolt(arena::blast_offset);
        for (const JPH::BodyID barrel : barrels_) {
            const JPH::Vec3 away = bodies.GetPosition(barrel) - centre;
            if (const auto kick = blast_kick(away, away.Length())) bodies.AddLinearVelocity(barrel, *kick);
        }
    }

    [[nodiscard]] int awake() const {
        const JPH::BodyInterface& bodies = physics_.GetBodyInterfaceNoLock();
        return static_cast<int>(std::count_if(barrels_.begin(), barrels_.end(),
                                              [&](JPH::BodyID barrel) { return bodies.IsActive(barrel); }));
    }

private:
    JPH::PhysicsSystem& physics_;
    std::vector<JPH::BodyID> barrels_;
};

using JoltArena = Arena<JoltWorld, JoltCharacters, JoltBarrels, JoltSphere>;

class JoltRollback : public JoltArena {
public:
    JoltRollback() : JoltArena(arena::rollback) {}

    void run() override {
        save(0);
        for (std::int64_t first = 0; first < arena::rollback.ticks; ++first) {
            transfer(state_at(first).for_restoring());
            for (std::int64_t tick = first; tick < first + arena::rollback_depth; ++tick) {
                step(tick);
                save(tick + 1);
            }
        }
    }

private:
    JoltArchive& state_at(std::int64_t tick) { return states_[static_cast<std::size_t>(tick) % states_.size()]; }

    void save(std::int64_t tick) {
        transfer(state_at(tick).for_saving());
        hash_ = hash_bytes(state_at(tick).bytes());
    }

    std::array<JoltArchive, arena::rollback_depth + 1> states_;
    std::uint64_t hash_ = 0;
};

}  // namespace

std::unique_ptr<Contender> jolt_rollback() { return std::make_unique<JoltRollback>(); }

std::unique_ptr<Contender> jolt_arena(const arena::Counts& counts) { return std::make_unique<JoltArena>(counts); }

}  // namespace fixstep::bench
