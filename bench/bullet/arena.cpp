#include "arena.hpp"

#include "bullet/characters.hpp"
#include "bullet/sphere.hpp"

namespace fixstep::bench {
namespace {

namespace arena = workloads::arena;

class BulletBarrels {
public:
    BulletBarrels(BulletWorld& world, std::uint32_t count) {
        const Vec3 half_size{arena::barrel_radius, arena::barrel_radius, half(arena::barrel_height)};
        auto& shape = world.make_shape<btCylinderShapeZ>(to_bullet(half_size));
        for (std::uint32_t i = 0; i < count; ++i)
            barrels_.push_back(&world.add_body(shape, {arena::barrel_start(i), {}}, arena::barrel_mass));
    }

    void blast_beside(std::uint32_t chosen) {
        const btVector3 centre = barrels_[chosen]->getCenterOfMassPosition() + to_bullet(arena::blast_offset);
        for (btRigidBody* barrel : barrels_) {
            const btVector3 away = barrel->getCenterOfMassPosition() - centre;
            const std::optional<btVector3> kick = blast_kick(away, away.length());
            if (!kick) continue;
            barrel->activate();
            barrel->setLinearVelocity(barrel->getLinearVelocity() + *kick);
        }
    }

    [[nodiscard]] int awake() const {
        return static_cast<int>(std::count_if(barrels_.begin(), barrels_.end(),
                                              [](const btRigidBody* barrel) { return barrel->isActive(); }));
    }

private:
    std::vector<btRigidBody*> barrels_;
};

}  // namespace

std::unique_ptr<Contender> bullet_arena(const arena::Counts& counts) {
    return std::make_unique<Arena<BulletWorld, BulletCharacters, BulletBarrels, BulletSphere>>(counts);
}

}  // namespace fixstep::bench
