#pragma once

#include <fixstep/sim/column.hpp>

namespace fixstep {
class World;
}

namespace fixstep::modules {

/// What the world keeps for one ChangeWatch.
struct WatchRecord {
    std::vector<std::uint64_t> unchanged{};  ///< A bit for each entity's index.
    std::vector<std::uint64_t> promised{};   ///< Likewise: those for which its module last called promise_room.
    bool was_restored = true;
};

/// Like World::move_to without rotation, for many of the 64 entities of one word of a Column. World::begin_bulk_move
/// makes one. Several threads may each use their own, for different words, while nothing queries the moving colliders.
class BulkMove {
public:
    /// Moves the entity at index 64 * word + bit. Call it at most once for each entity. `motion` must not be zero.
    void translate(std::uint32_t bit, const Vec3& motion) const {
        const Vec3& position = transforms_[bit].position += motion;
        if (((has_proxy_ >> bit) & 1) != 0) *detail::row_as<Vec3>(proxy_positions_ + bit * proxy_size_) = position;
        if (((has_travelled_ >> bit) & 1) != 0) {
            travels_[bit].way += motion;
        } else {
            travels_[bit].way = motion;
            travels_[bit].first_rotation = transforms_[bit].rotation;
        }
    }

private:
    friend class fixstep::World;
    BulkMove() = default;

    Transform* transforms_ = nullptr;
    Travel* travels_ = nullptr;
    std::byte* proxy_positions_ = nullptr;  ///< The broad phase's copies, `proxy_size_` bytes apart.
    std::size_t proxy_size_ = 0;
    std::uint64_t has_proxy_ = 0;
    std::uint64_t has_travelled_ = 0;
};

}  // namespace fixstep::modules
