#pragma once

#include <set>
#include <string>

#include <fixstep/core/result.hpp>

#include "toml/document.hpp"

namespace fixstep::detail {

/// Nobody reads further, and each suggestion costs a search.
inline constexpr std::size_t most_problems = 100;

/// What is wrong with one scene file.
class Findings {
public:
    explicit Findings(std::string file) : file_(std::move(file)) {}

    /// Always false, so that a reader can return it.
    bool refuse(const Value& place, std::string cause);
    /// "`key` must be `wanted`, not ...". Always false.
    bool expect(const Value& found, const std::string& key, const std::string& wanted);
    /// Refuses, and counts as full from then on.
    void stop(const Value& place, std::string cause) { is_stopped_ = !refuse(place, std::move(cause)); }
    void add(Problem problem);

    [[nodiscard]] bool empty() const { return problems_.empty(); }
    [[nodiscard]] bool full() const { return is_stopped_ || problems_.size() > most_problems; }
    /// In order of line, and cut at most_problems.
    [[nodiscard]] Error error() const;

private:
    std::string file_;
    std::vector<Problem> problems_;
    std::set<std::string> seen_;
    bool is_stopped_ = false;
};

}  // namespace fixstep::detail
