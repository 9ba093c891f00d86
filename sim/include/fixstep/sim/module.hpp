#pragma once

#include <cstring>
#include <memory>
#include <tuple>

#include <fixstep/sim/builder.hpp>
#include <fixstep/sim/parallel_for.hpp>
#include <fixstep/sim/world.hpp>

/// For modules that work on many entities, or keep caches. fixstep's own are written with it: see docs/modules.md.
namespace fixstep::modules {

/// Tells a module which entities are still as they were when it last looked, so that it may skip work for them.
///
/// An entity has changed once it has been spawned, despawned, renewed or moved; once any component of it has been set,
/// removed, enabled or disabled; once the world has been restored; and once the bytes of any of its `Watched`
/// components differ, however they were written. Keep the watch in scratch. Several threads may use it, each for
/// different words.
template <Declared... Watched>
class ChangeWatch {
public:
    explicit ChangeWatch(World& world) : record_(&world.add_watch()), copies_{Copies<Watched>{world}...} {}

    /// From now on, the entity at this index counts as unchanged.
    void remember(std::uint32_t index) {
        record_->unchanged[index / 64] |= std::uint64_t{1} << (index % 64);
        std::apply([index](auto&... each) { (each.take(index), ...); }, copies_);
    }
    /// Returns the watch's copy of an entity's T. A module that writes the T stores the same value here, so that its
    /// own write does not count as a change.
    template <Declared T>
    [[nodiscard]] T& remembered_value(std::uint32_t index) {
        return std::get<Copies<T>>(copies_).rows()[index];
    }

    /// Checks the 64 entities from index 64 * word on, and forgets the changed ones. Returns a bit for each unchanged
    /// entity.
    std::uint64_t check(std::uint32_t word) {
        std::uint64_t kept = record_->unchanged[word];
        std::apply([&](auto&... each) { ((kept = each.alike(word, kept)), ...); }, copies_);
        return record_->unchanged[word] = kept;
    }
    /// Like check, but it misses writes through references since the last check.
    [[nodiscard]] std::uint64_t unchanged(std::uint32_t word) const { return record_->unchanged[word]; }

    /// Marks the entities of this word whose `bits` are set as changed.
    void forget(std::uint32_t word, std::uint64_t bits) { record_->unchanged[word] &= ~bits; }
    void forget_all() { std::fill(record_->unchanged.begin(), record_->unchanged.end(), 0); }
    /// True at the first call, and at the first after each restore: lists and singletons may then hold anything.
    bool was_restored() { return std::exchange(record_->was_restored, false); }

    [[nodiscard]] const WatchRecord& record() const { return *record_; }

private:
    template <class T>
    struct Copies {
        explicit Copies(const World& world)
            : column(world.column<T>()), bytes(new std::byte[world.rules().settings().capacity * sizeof(T)]) {}

        [[nodiscard]] T* rows() const { return detail::row_as<T>(bytes.get()); }
        void take(std::uint32_t index) {
            if (column.has(index)) rows()[index] = column[index];
        }
        [[nodiscard]] std::uint64_t alike(std::uint32_t word, std::uint64_t bits) const {
            const T *const now = &column[64 * word], *const then = rows() + 64 * word;
            for_each_bit(0, bits & column.present_bits(word), [&](std::uint32_t i) {
                if (std::memcmp(now + i, then + i, sizeof(T)) != 0) [[unlikely]]
                    bits ^= std::uint64_t{1} << i;
            });
            return bits;
        }

        static_assert(!type_of<T>.tuning && !std::is_empty_v<T>, "the world itself notes every change of these");
        Column<const T> column;
        std::unique_ptr<std::byte[]> bytes;  // NOLINT(modernize-avoid-c-arrays): a vector would touch every page
    };

    WatchRecord* record_;
    std::tuple<Copies<Watched>...> copies_;
};

/// Returns the AABB of an entity's collider. None if queries see no collider of that entity.
std::optional<Aabb> bounds_of(const World& world, Entity entity);

/// Adds to `found` the index of each non-static entity whose collider's AABB overlaps the box.
void find_near(const World& world, const Aabb& box, EntitySet& found);

/// One shape of a collider as it collides, with the scale applied, in the frame of its entity.
struct ColliderPiece {
    ShapeKind kind = ShapeKind::sphere;  ///< Never a compound. A heightfield is a mesh: see limits::drawn_cells.
    Vec3 centre{};
    Basis axes{};
    Vec3 core{};                    ///< Half sizes. Of a cylinder, x is the radius.
    Fixed radius{};                 ///< By which the core of a sphere or a capsule is grown.
    std::uint32_t triangles = 0;    ///< Of a hull or a mesh.
    const void* surface = nullptr;  ///< The same for pieces that share those triangles.
};

/// Returns a collider's pieces. `collider` is an index into Rules::values<Collider>(). This and corners_of allocate.
std::vector<ColliderPiece> pieces_of(const Rules& rules, std::uint32_t collider);
/// Returns three vertices for each triangle of a piece, in the piece's frame.
std::vector<Vec3> corners_of(const Rules& rules, std::uint32_t collider, std::uint32_t piece);
/// The same for an entity's collider, which may be its own. The `surface` of such a one lasts until that changes.
std::vector<ColliderPiece> pieces_of(const World& world, Entity entity);
std::vector<Vec3> corners_of(const World& world, Entity entity, std::uint32_t piece);

}  // namespace fixstep::modules
