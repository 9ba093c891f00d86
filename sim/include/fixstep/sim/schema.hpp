#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include <fixstep/core/declare.hpp>
#include <fixstep/core/layout.hpp>
#include <fixstep/sim/entity_set.hpp>
#include <fixstep/sim/names.hpp>

namespace fixstep {

/// What a declared type is used for. One type may have several roles.
enum class Role : std::uint8_t {
    component,  ///< State: at most one row for each entity.
    singleton,  ///< State: one row.
    player,     ///< State: one row for each player's slot.
    list,       ///< State: rows in an order that a system keeps.
    input,      ///< One row for each player's slot, given to each tick. The last tick's is state.
    command,    ///< Given to one tick.
    queue,      ///< Passed from system to system, and gone by the next tick.
    event,      ///< A queue that the host game and the event log see.
};

/// Whether tables of this role are hashed and saved.
constexpr bool is_state(Role role) { return role <= Role::input; }

std::string_view to_string(Role role);

/// The prefix of the declared name of each standard type and system added after release 0.1.0. A game may not use it.
inline constexpr std::string_view standard_prefix = "fixstep.";

/// A declared type in one role.
struct TableInfo {
    Role role{};
    Layout layout;
    std::uint32_t rows_per_entity = 0;  ///< Of a list, a queue or an event: its capacity divided by the world's.
    /// Whether it is a standard type whose short name the game has given to a type of its own.
    bool is_shadowed = false;

    [[nodiscard]] const Type& type() const { return layout.type(); }
    /// What scenes, logs and outputs call it. The standard type "fixstep.ladder" is "ladder", unless it is shadowed.
    [[nodiscard]] std::string_view name() const {
        const std::string_view declared = type().name;
        return declared.substr(!is_shadowed && declared.starts_with(standard_prefix) ? standard_prefix.size() : 0);
    }
};

namespace detail {

/// FNV-1a, so that a type's table can be found by its declared name without any work on text at run time.
/// The name may come in two pieces.
constexpr std::uint64_t table_key(Role role, std::string_view name, std::string_view rest = {}) {
    constexpr std::uint64_t prime = 0x100000001b3;
    std::uint64_t key = (0xcbf29ce484222325 ^ static_cast<std::uint64_t>(role)) * prime;
    for (const std::string_view piece : {name, rest}) {
        for (const char c : piece) key = (key ^ static_cast<unsigned char>(c)) * prime;
    }
    return key;
}

template <Role InRole, Declared T>
inline constexpr std::uint64_t key_of = table_key(InRole, type_of<T>.name);

inline constexpr std::string_view kept_prefix = "fixstep.last.";

template <Declared T>
inline constexpr auto kept_name_of = [] {
    std::array<char, kept_prefix.size() + type_of<T>.name.size()> name{};
    std::size_t size = 0;
    for (const std::string_view piece : {kept_prefix, type_of<T>.name}) {
        for (const char c : piece) name[size++] = c;
    }
    return name;
}();

/// The type of the list that keeps the last tick's events of the type T: the same, under another name.
template <Declared T>
inline constexpr Type kept_type_of = [] {
    Type type = type_of<T>;
    type.name = {kept_name_of<T>.data(), kept_name_of<T>.size()};
    return type;
}();

/// Scratch or baked data, under the key of its type's `name`.
template <class Void>
struct Named {
    std::uint64_t key;
    std::shared_ptr<Void> object;
};

template <class T>
inline constexpr std::uint64_t name_key = table_key(Role::component, T::name);

template <class T, class Void>
Void* find_named(const std::vector<Named<Void>>& all) {
    for (const Named<Void>& named : all) {
        if (named.key == name_key<T>) return named.object.get();
    }
    return nullptr;
}

/// From table_key to TableId, by open addressing.
class TableMap {
public:
    TableMap() = default;
    explicit TableMap(std::span<const TableInfo> tables);

    [[nodiscard]] TableId find(std::uint64_t key) const { return slots_[slot_of(key)].table; }

    template <Role InRole, Declared T>
    [[nodiscard]] TableId get() const {
        const TableId table = find(key_of<InRole, T>);
        if (!table) [[unlikely]] {
            fail("this type was not given to the RulesBuilder in the role in which it is used: ", type_of<T>.name);
        }
        return table;
    }

private:
    struct Slot {
        std::uint64_t key = 0;
        TableId table;
    };

    [[nodiscard]] std::size_t slot_of(std::uint64_t key) const {
        auto slot = static_cast<std::size_t>(key >> 32) & mask_;
        while (slots_[slot].key != key && slots_[slot].table) slot = (slot + 1) & mask_;
        return slot;
    }

    std::vector<Slot> slots_{1};
    std::size_t mask_ = 0;
};

template <class T>
T* row_as(std::byte* row) {
    return reinterpret_cast<T*>(row);
}
template <class T>
const T* row_as(const std::byte* row) {
    return reinterpret_cast<const T*>(row);
}

}  // namespace detail
}  // namespace fixstep
