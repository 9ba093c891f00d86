#pragma once

#include "jolt/world.hpp"

#include <Jolt/Physics/Character/CharacterVirtual.h>

#include "gameplay.hpp"

namespace fixstep::bench {

/// The first of the crowd: CharacterVirtual with ExtendedUpdate, and an inner body by which others meet each.
class JoltCharacters {
public:
    JoltCharacters(JoltWorld& world, std::uint32_t count, Vec3 (*start)(std::uint32_t) = workloads::crowd::start);

    void step(std::int64_t tick);
    /// Whether a ray from a character's eye hits anything else.
    [[nodiscard]] bool ray_hits(std::uint32_t index, const Vec3& motion) const;
    [[nodiscard]] Measures measures() const { return pedometer_.measures(); }

    template <class Archive>
    void transfer(Archive& archive) {
        for (const auto& character : characters_) archive.character(*character);
        for (JPH::Vec3& run : runs_) archive.plain(run);
        archive.plain(pedometer_);
    }

private:
    void move(std::uint32_t index, std::int64_t tick);

    JoltWorld& world_;
    std::vector<JPH::Ref<JPH::CharacterVirtual>> characters_;
    std::vector<JPH::Vec3> runs_;
    JPH::CharacterVirtual::ExtendedUpdateSettings steps_;
    Pedometer pedometer_;
};

}  // namespace fixstep::bench
