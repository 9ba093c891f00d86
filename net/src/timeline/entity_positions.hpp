#pragma once

#include <fixstep/net/outputs.hpp>
#include <fixstep/sim/world.hpp>

namespace fixstep::detail {

/// The entities' transforms in one state, indexed by Key, which unlike a handle is stable across rollbacks.
class EntityPositions {
public:
    explicit EntityPositions(const World& world);

    [[nodiscard]] std::int64_t tick() const { return tick_; }
    /// Appends a Correction for each entity that differs in `after`.
    void compare(const EntityPositions& after, std::vector<Correction>& corrections) const;

private:
    struct Member {
        Key key;
        Entity entity;
        Transform transform;
    };

    std::int64_t tick_;
    std::vector<Member> members_;  ///< In order of key.
};

}  // namespace fixstep::detail
