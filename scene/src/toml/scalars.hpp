#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <fixstep/core/layout.hpp>

#include "toml/references.hpp"

namespace fixstep::detail {

/// The destination of a parsed value: a field's type and bytes.
struct Slot {
    const Type* type;
    std::byte* bytes;
    std::string key;  ///< Such as "collider.radius".
    std::optional<Range> range;
    bool in_list = false;  ///< RulesBuilder::build checks every range but that of a list's items.
};

/// Reads the values that are one number, word or name.
class ScalarReader {
public:
    ScalarReader(References& references, Findings& findings) : references_(&references), findings_(&findings) {}

    void set_tick_rate(std::uint32_t tick_rate) { tick_rate_ = tick_rate; }

    /// Returns false, leaving the slot unchanged, if the value is invalid.
    bool read(const Value& value, const Slot& slot);

private:
    using Raw = std::optional<std::int64_t>;

    Raw raw_of(const Value& value, const Slot& slot, const Leaf& leaf);
    Raw number(const Value& value, const Slot& slot, const Leaf& leaf);
    Raw choice(const Value& value, const Slot& slot);
    Raw reference(const Value& value, const Slot& slot);
    Raw expect(const Value& value, const Slot& slot, const std::string& wanted);
    [[nodiscard]] std::string range_of(const Leaf& leaf) const;

    References* references_;
    Findings* findings_;
    std::uint32_t tick_rate_ = Settings{}.tick_rate;
};

}  // namespace fixstep::detail
