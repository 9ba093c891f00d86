#include "toml/findings.hpp"

#include <algorithm>
#include <fixstep/core/format.hpp>

namespace fixstep::detail {

void Findings::add(Problem problem) {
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
