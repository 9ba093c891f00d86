#pragma once

#include <string>
#include <vector>

#include <fixstep/sim/world.hpp>

#include "text/json.hpp"

namespace fixstep::cli {

/// The scores of a world, if anyone has died or scored in it.
class Scoreboard {
public:
    explicit Scoreboard(const World& world);

    /// Returns the scores as complete lines of text.
    [[nodiscard]] std::string text() const;
    void add_to(detail::JsonObject& json) const;

private:
    struct Line {
        std::string name;
        std::string team;
        std::int32_t points;
        std::int32_t kills;
        std::int32_t deaths;
    };

    std::vector<Line> lines_;
    std::vector<std::pair<std::string, std::int32_t>> teams_;
};

}  // namespace fixstep::cli
