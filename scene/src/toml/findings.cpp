#include "toml/findings.hpp"

#include <algorithm>
#include <fixstep/core/format.hpp>

namespace fixstep::detail {

std::uint32_t Findings::add_place(std::string file, std::string name) {
    places_.emplace_back(std::move(file), std::move(name));
    return first_place + static_cast<std::uint32_t>(places_.size() - 1);
}

void Findings::add(Problem problem) {
    // A message about a second entity of one name ends with the line of the first.
    constexpr std::string_view on_line = ", on line ";
    if (const std::size_t at = problem.cause.rfind(on_line);
        at != std::string::npos && !places_.empty() && problem.cause.size() - at == on_line.size() + 10)
        problem.cause.replace(at, std::string::npos, ", in a glTF file");
    if (problem.line >= first_place && problem.line - first_place < places_.size()) {
        const auto& [file, name] = places_[static_cast<std::size_t>(problem.line - first_place)];
        problem = {file, 0, formatted("{}: {}", name, problem.cause)};
    }
    if (seen_.insert(problem.text()).second) problems_.push_back(std::move(problem));
}

bool Findings::refuse(const Value& place, std::string cause) {
    add({file_, place.line, std::move(cause)});
    return false;
}

bool Findings::expect(const Value& found, const std::string& key, const std::string& wanted) {
    return refuse(found, formatted("{} must be {}, not {}", key, wanted, found.describe()));
}

Error Findings::error() const {
    Error error{problems_};
    std::stable_sort(error.problems.begin(), error.problems.end(),
                     [](const Problem& a, const Problem& b) { return a.line < b.line; });
    if (problems_.size() > most_problems) {
        error.problems.resize(most_problems);
        error.problems.push_back({file_, 0, formatted("stopped after {} problems", most_problems)});
    }
    return error;
}

}  // namespace fixstep::detail
