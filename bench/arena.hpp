#pragma once

#include "contender.hpp"
#include "projectiles.hpp"

namespace fixstep::bench {

/// The arena's tick and its measures, from a peer's own parts.
template <class PeerWorld, class Characters, class Barrels, class Sphere>
class Arena : public Contender {
public:
    explicit Arena(const workloads::arena::Counts& counts)
        : counts_(counts),
          characters_(world_, counts.characters),
          barrels_(world_, counts.barrels),
          projectiles_(Sphere{world_}, workloads::arena::launches(counts)) {
        world_.optimise();
    }

    void run() override {
        for (std::int64_t tick = 0; tick < counts_.ticks; ++tick) step(tick);
    }

    [[nodiscard]] Measures measures() const override {
        Measures all = characters_.measures();
        all["ray_hits"] = ray_hits_;
        all["bounces"] = projectiles_.bounces();
        all["awake_barrels"] = awake_ / static_cast<double>(ticks_);
        return all;
    }

protected:
    void step(std::int64_t tick) {
        if (const auto barrel = workloads::arena::blasted_barrel(counts_, tick)) barrels_.blast_beside(*barrel);
        characters_.step(tick);
        projectiles_.step(tick);
        world_.update();
        cast_rays(tick);
        awake_ += barrels_.awake();
        ticks_ = tick + 1;
    }

    /// Hands each part of the state to a peer's archive, which saves it or restores it.
    template <class Archive>
    void transfer(Archive& archive) {
        archive.world(world_);
        characters_.transfer(archive);
        projectiles_.transfer(archive);
        archive.plain(ray_hits_);
        archive.plain(awake_);
    }

private:
    void cast_rays(std::int64_t tick) {
        for (std::uint32_t i = 0; i < counts_.characters; ++i) {
            if (!workloads::arena::casts_ray(i, tick)) continue;
            ray_hits_ += characters_.ray_hits(i, workloads::arena::ray_motion(i, tick)) ? 1 : 0;
        }
    }

    workloads::arena::Counts counts_;
    PeerWorld world_ = PeerWorld::yard();
    Characters characters_;
    Barrels barrels_;
    Projectiles<Sphere> projectiles_;
    int ray_hits_ = 0;
    double awake_ = 0;
    std::int64_t ticks_ = 0;
};

}  // namespace fixstep::bench
