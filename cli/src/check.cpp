#include "commands.hpp"
#include "match.hpp"
#include "text/json.hpp"

namespace fixstep::cli {
namespace {

Error problems_of(const RulesBuilder& builder, const MatchOptions& options) {
    const Result<Rules> rules = load_scene_file(builder, options.scene);
    if (options.inputs.empty()) return rules ? Error{} : rules.error();
    if (rules) {
        const Result<InputLog> log = InputLog::load(*rules, options.inputs);
        return log ? Error{} : log.error();
    }
    Error error = rules.error();
    for (const Problem& problem : problems_without_scene(builder, options.inputs).problems)
        error.problems.push_back(problem);
    return error;
}

std::string as_json(const Error& error) {
    detail::JsonArray errors;
    for (const Problem& problem : error.problems) {
        detail::JsonObject json;
        json.text("file", problem.file).raw("line", problem.line == 0 ? "null" : std::to_string(problem.line));
        errors.add(json.text("cause", problem.cause).str());
    }
    return detail::JsonObject{}.flag("ok", error.problems.empty()).raw("errors", errors.str()).str();
}

Status check(const Context& context, const MatchOptions& options) {
    const Error error = problems_of(context.builder, options);
    if (context.json) context.console.out << as_json(error) << '\n';
    if (!error.problems.empty()) return context.refuse(error);
    if (!context.json)
        context.console.out << options.scene << (options.inputs.empty() ? "" : ", ") << options.inputs << ": ok\n";
    return Status::success;
}

}  // namespace

void add_check(Parser& parser) {
    auto [command, options] = parser.add("check", "Report every error in a scene and its log",
                                         "  fixstep check arena.toml --inputs match.csv", check);
    options.add_sources(command);
}

}  // namespace fixstep::cli
