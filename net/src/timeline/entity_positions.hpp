#pragma once

#include <fixstep/net/outputs.hpp>
#include <fixstep/sim/world.hpp>

namespace fixstep::detail {

/// Where the entities of one state are, by the keys that they have in any run.
class EntityPositions {
public:
    explicit EntityPositions(const World& world);

    [[nodiscard]] std::int64_t tick() const { return tick_; }
    /// Adds how `after` differs.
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
