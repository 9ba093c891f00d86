#pragma once

#include <functional>
#include <string>

#include <fixstep/sim/world.hpp>

namespace fixstep::detail {

/// Formats a row, or any part of it, as JSON.
struct RowJson {
    /// Formats one field, as format_value does.
    using Format = std::function<std::string(const Leaf&, const std::byte* row)>;

    const Layout& layout;
    const std::byte* row;
    const Format& format;
    bool with_internals = true;

    [[nodiscard]] std::string whole() const { return object(layout.type(), 0); }
    [[nodiscard]] std::string value(const Type& type, std::uint32_t offset) const;

private:
    [[nodiscard]] std::string tuple(const Type& type, std::uint32_t offset) const;
    [[nodiscard]] std::string object(const Type& type, std::uint32_t offset) const;
    [[nodiscard]] std::string items(const Type& type, std::uint32_t offset) const;
};

/// Returns one of the world's events as a line of the event log, without the line break. `tick` is for an event
/// that is not of the world's last step.
std::string event_json(const World& world, const World::Event& event, std::optional<std::int64_t> tick = {});

}  // namespace fixstep::detail
