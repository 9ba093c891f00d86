#pragma once

#include <set>
#include <string>

#include <fixstep/core/result.hpp>

#include "toml/document.hpp"

namespace fixstep::detail {

/// The most problems reported. Nobody reads more, and each spelling suggestion costs a search.
inline constexpr std::size_t most_problems = 100;

/// What is wrong with one scene file.
class Findings {
public:
    explicit Findings(std::string file) : file_(std::move(file)) {}

    /// Adds a problem. Always returns false, so that a reader can return the result.
    bool refuse(const Value& place, std::string cause);
    /// Adds the problem "`key` must be `wanted`, not ...". Always returns false.
    bool expect(const Value& found, const std::string& key, const std::string& wanted);
    /// Adds a fatal problem: full() is true from then on.
    void stop(const Value& place, std::string cause) { is_stopped_ = !refuse(place, std::move(cause)); }
    void add(Problem problem);
    /// Returns a number that stands for a place in a file without lines, such as a node, wherever a line is wanted.
    std::uint32_t add_place(std::string file, std::string name);
    static constexpr std::uint32_t first_place = 1'000'000'000;

    [[nodiscard]] bool empty() const { return problems_.empty(); }
    [[nodiscard]] bool full() const { return is_stopped_ || problems_.size() > most_problems; }
    /// Returns the problems in line order, up to most_problems.
    [[nodiscard]] Error error() const;

private:
    std::string file_;
    std::vector<std::pair<std::string, std::string>> places_;  ///< The file and the name of each.
    std::vector<Problem> problems_;
    std::set<std::string> seen_;
    bool is_stopped_ = false;
};

}  // namespace fixstep::detail
