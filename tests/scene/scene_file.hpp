#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include <fixstep/scene/load.hpp>

#include "support/folder.hpp"
#include "support/numbers.hpp"

namespace fixstep {

inline std::string repeated(const std::string& text, std::size_t times) {
    std::string all;
    for (std::size_t i = 0; i < times; ++i) all += text;
    return all;
}

/// Each problem as "line: cause". None for a success.
template <class T>
std::vector<std::string> problems_of(const Result<T>& result) {
    std::vector<std::string> lines;
    if (result) return lines;
    for (const Problem& problem : result.error().problems) {
        lines.push_back(std::to_string(problem.line) + ": " + problem.cause);
    }
    return lines;
}

/// Matches exactly one problem, on this line, that says this.
inline auto one_problem(int line, const std::string& words) {
    return testing::ElementsAre(
        testing::AllOf(testing::StartsWith(std::to_string(line) + ": "), testing::HasSubstr(words)));
}

/// Loads text as a scene file.
class SceneFile : public testing::Test {
protected:
    Scene scene(const std::string& text) { return *load_scene(builder, folder.write("scene.toml", text)); }
    Result<Rules> rules(const std::string& text) { return load_rules(builder, folder.write("scene.toml", text)); }
    std::vector<std::string> problems(const std::string& text) { return problems_of(rules(text)); }

    /// The component of an entity that has these keys.
    template <class T>
    T component(const std::string& keys) {
        const Scene loaded = scene("[[entity]]\n" + keys);
        const T* found = loaded.entities.front().find<T>();
        require(found != nullptr, "the entity has the component");
        return *found;
    }

    Folder folder;
    RulesBuilder builder = RulesBuilder::standard();
};

}  // namespace fixstep
