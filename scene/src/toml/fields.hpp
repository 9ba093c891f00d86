#pragma once

#include <span>
#include <string>
#include <vector>

#include <fixstep/sim/scene.hpp>

#include "toml/scalars.hpp"

namespace fixstep::detail {

/// Writes values over the rows of one blueprint, by their field tables, and notes the line of each key.
/// A function that returns false has already added the reason to the findings.
class FieldReader {
public:
    FieldReader(Blueprint& blueprint, ScalarReader& scalars, References& references, Findings& findings)
        : blueprint_(&blueprint), scalars_(&scalars), references_(&references), findings_(&findings) {}

    /// Fills the parts that share the table `key`, adding any that the blueprint lacks. The caller reads the table's
    /// `other_keys` itself.
    bool read_parts(const Value& value, const std::string& key, std::span<const Type* const> types,
                    std::span<const std::string_view> other_keys = {});
    bool read(const Value& value, const Slot& slot);
    void note_line(const std::string& key, const Value& value);

private:
    /// A field that a scene may set.
    struct Member {
        std::string_view name;
        Slot slot;
    };

    static Member member_of(const Slot& record, const Field& field);
    bool read_table(const Value& value, const std::string& key, std::span<const Member> members,
                    std::span<const std::string_view> other_keys = {});
    bool read_record(const Value& value, const Slot& slot);
    bool read_items(const Value& value, const Slot& slot);
    bool read_vector(const Value& value, const Slot& slot);
    bool read_rotation(const Value& value, const Slot& slot);
    bool read_responses(const Value& value, const Slot& slot);
    [[nodiscard]] bool has_line(const std::string& key) const;

    Blueprint* blueprint_;
    ScalarReader* scalars_;
    References* references_;
    Findings* findings_;
};

/// Returns a Slot that writes to one of the caller's variables.
template <class T>
Slot slot_for(T& variable, std::string key) {
    return {&type_of<T>, reinterpret_cast<std::byte*>(&variable), std::move(key)};
}

}  // namespace fixstep::detail
