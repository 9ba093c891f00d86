#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <memory>

#include <fixstep/sim/builder.hpp>
#include <fixstep/sim/world.hpp>

#include "guard.hpp"

struct fxs_bytes {
    std::string content;
};

struct fxs_game {
    /// For making rules, after which a new type would give the tables other numbers than they have in those.
    [[nodiscard]] const fixstep::RulesBuilder& sealed() const {
        *is_sealed = true;
        return builder;
    }

    /// For adding what all rules of the game must have.
    [[nodiscard]] fixstep::RulesBuilder& unsealed() {
        fixstep::c::expect(!*is_sealed, "types are declared before anything is made from the game", FXS_REFUSED);
        return builder;
    }

    fixstep::RulesBuilder builder;
    std::vector<const fixstep::Type*> structs{};  ///< From fxs_game_declare_struct.
    std::unique_ptr<std::atomic<bool>> is_sealed = std::make_unique<std::atomic<bool>>(false);
};

struct fxs_rules {
    explicit fxs_rules(fixstep::Rules own);

    fixstep::Rules rules;
    std::vector<std::string> table_names;  ///< Each with a zero after it.
};

struct fxs_inputs {
    fixstep::Inputs* inputs;
    std::unique_ptr<fixstep::Inputs> owned;
};

struct fxs_jobs {
    std::shared_ptr<fixstep::Jobs> jobs;
};

struct fxs_world {
    std::shared_ptr<fixstep::Jobs> jobs;
    fixstep::World* changeable = nullptr;  ///< The caller's own, or one that is lent to a system.
    std::unique_ptr<fixstep::World> owned;
    std::function<const fixstep::World*()> lent;  ///< To be read only.
};

struct fxs_snapshot {
    fixstep::Snapshot snapshot;
};

namespace fixstep::c {

const World& readable(const fxs_world* handle);
World& writable(fxs_world* handle);
/// It is refused in the middle of a step.
const World& between_ticks(const fxs_world* handle);
/// It borrows the same jobs, which the caller must keep.
World copy_of(const fxs_world* handle);
/// It is refused unless they are for that world.
const Inputs& inputs_for(const World& world, const fxs_inputs* handle);
std::function<void(std::int64_t, Inputs&)> source_of(fxs_input_source source, void* user);

std::filesystem::path path_of(const char* utf8);
inline fxs_bytes bytes_of(std::span<const std::byte> bytes) {
    return {{reinterpret_cast<const char*>(bytes.data()), bytes.size()}};
}

inline Entity from_c(fxs_entity entity) {
    return {static_cast<std::uint32_t>(entity), static_cast<std::uint32_t>(entity >> 32)};
}
inline fxs_entity to_c(Entity entity) { return std::uint64_t{entity.generation} << 32 | entity.index; }
inline Vec3 from_c(const fxs_vec3& v) { return {Fixed::from_raw(v.x), Fixed::from_raw(v.y), Fixed::from_raw(v.z)}; }
inline fxs_vec3 to_c(const Vec3& v) { return {v.x.raw(), v.y.raw(), v.z.raw()}; }
inline Quat from_c(const fxs_quat& q) {
    return {Fixed::from_raw(q.x), Fixed::from_raw(q.y), Fixed::from_raw(q.z), Fixed::from_raw(q.w)};
}
inline fxs_quat to_c(const Quat& q) { return {q.x.raw(), q.y.raw(), q.z.raw(), q.w.raw()}; }
inline Transform from_c(const fxs_transform& t) { return {from_c(t.position), from_c(t.rotation)}; }
inline fxs_transform to_c(const Transform& t) { return {to_c(t.position), to_c(t.rotation)}; }

}  // namespace fixstep::c
