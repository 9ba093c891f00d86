#include "scoreboard.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>

#include <fixstep/sim/match.hpp>

namespace fixstep::cli {

Scoreboard::Scoreboard(const World& world) {
    if (!world.rules().table(Role::component, type_of<Score>.name)) return;
    const Standings all = standings(world);
    if (std::all_of(all.begin(), all.end(), [](const Standing& s) { return s.points == 0 && s.deaths == 0; })) return;
    const std::span<const std::string> labels = world.rules().names(Label::names);
    const auto name_of = [&](Label label) { return label.index < labels.size() ? labels[label.index] : ""; };
    for (const Standing& s : all)
        lines_.push_back({world.name(s.entity), name_of(s.team), s.points, s.kills, s.deaths});
    for (const TeamScore& team : world.singleton<fixstep::Match>().teams)
        teams_.emplace_back(name_of(team.team), team.points);
}

std::string Scoreboard::text() const {
    std::ostringstream out;
    if (!lines_.empty()) out << "points   kills  deaths\n";
    for (const Line& line : lines_) {
        out << std::setw(6) << line.points << std::setw(8) << line.kills << std::setw(8) << line.deaths << "  "
            << in_quotes(line.name) << (line.team.empty() ? "" : " of " + in_quotes(line.team)) << '\n';
    }
    for (const auto& [team, points] : teams_)
        out << std::setw(6) << points << std::setw(23) << "team " << in_quotes(team) << '\n';
    return out.str();
}

void Scoreboard::add_to(detail::JsonObject& json) const {
    detail::JsonArray scores, teams;
    for (const Line& line : lines_) {
        detail::JsonObject score;
        score.text("entity", line.name).raw("team", line.team.empty() ? "null" : detail::json_string(line.team));
        scores.add(score.number("points", line.points).number("kills", line.kills).number("deaths", line.deaths).str());
    }
    for (const auto& [team, points] : teams_)
        teams.add(detail::JsonObject{}.text("team", team).number("points", points).str());
    if (!lines_.empty()) json.raw("scores", scores.str()).raw("teams", teams.str());
}

}  // namespace fixstep::cli
