#include "parser.hpp"

#include <CLI/CLI.hpp>
#include <fixstep/core/format.hpp>

namespace fixstep::cli {
namespace {

/// Leaves the examples as they are written. Newer versions of CLI11 would reflow them as prose.
struct HelpLayout : CLI::Formatter {
    std::string make_footer(const CLI::App* /*app*/) const override { return {}; }
    std::string make_help(const CLI::App* app, std::string name, CLI::AppFormatMode mode) const override {
        const std::string help = Formatter::make_help(app, std::move(name), mode);
        return formatted("{}\n\n{}\n", help.substr(0, help.find_last_not_of('\n') + 1), app->get_footer());
    }
};

/// Suggests the command or long option that is closest to an unexpected word.
std::string nearest(const CLI::App& app, const std::string& word) {
    std::vector<std::string> known;
    for (const CLI::App* command : app.get_subcommands({})) known.push_back(command->get_name());
    for (const CLI::Option* option : app.get_options()) {
        for (const std::string& name : option->get_lnames()) known.push_back("--" + name);
    }
    return suggestion(word.substr(0, word.find('=')), std::vector<std::string_view>{known.begin(), known.end()});
}

/// Returns a command's arguments for an engine, in a form in which no value can be mistaken for an option.
std::vector<std::string> words_of(const CLI::App& command) {
    std::vector<std::string> words{command.get_name()}, positional{"--"};
    for (const CLI::Option* option : command.get_options()) {
        if (option->count() == 0 || option->check_lname("engines")) continue;
        for (const std::string& value : option->results()) {
            if (option->get_positional()) {
                positional.push_back(value);
            } else {
                words.push_back(formatted("--{}={}", option->get_lnames().front(), value));
            }
        }
    }
    words.insert(words.end(), positional.begin(), positional.end());
    return words;
}

}  // namespace

Option& Option::required() {
    option_->required();
    return *this;
}

Option& Option::needs(const Option& other) {
    option_->needs(other.option_);
    return *this;
}

Option Command::value(const std::string& name, const std::string& kind,
                      const std::function<Result<>(const std::string&)>& read, const std::string& help) {
    const auto take = [=](const std::string& text) {
        if (const Result<> taken = read(text); !taken) throw CLI::ValidationError{name, taken.error().text()};
    };
    return Option{app_->add_option_function<std::string>(name, take, help)->type_name(kind)};
}

Option Command::values(const std::string& name, const std::string& kind,
                       const std::function<Result<>(const std::string&)>& read, const std::string& help) {
    value(name, kind, read, help);
    return Option{app_->get_option(name)->trigger_on_parse()};
}

Option Command::text(const std::string& name, const std::string& kind, std::string& target, const std::string& help) {
    // Reject an empty value, as from an unset shell variable, so that it is not mistaken for an omitted option.
    const auto read = [kind, &target](const std::string& given) {
        target = given;
        return given.empty() ? Error::of(kind == "FILE" ? "the file's name is empty" : "it is empty") : Result<>{};
    };
    return value(name, kind, read, help);
}

Option Command::path(const std::string& name, std::string& target, const std::string& help) {
    return text(name, "FILE", target, help);
}

Option Command::paths(const std::string& name, std::vector<std::string>& target, const std::string& help) {
    return Option{app_->add_option(name, target, help)->type_name("PATH")};
}

Option Command::words(const std::string& name, const std::string& kind, std::vector<std::string>& target,
                      const std::string& help) {
    return Option{app_->add_option(name, target, help)->type_name(kind)->delimiter(',')->allow_extra_args(false)};
}

Option Command::flag(const std::string& name, bool& target, const std::string& help) {
    return Option{app_->add_flag(name, target, help)};
}

Parser::Parser(const RulesBuilder& builder, const Console& console)
    : context_{builder, console},
      app_(std::make_unique<CLI::App>("Deterministic 3D gameplay: runs, records and verifies matches.", "fixstep")) {
    app_->formatter(std::make_shared<HelpLayout>());
    app_->set_version_flag("--version", formatted("fixstep {} (rules {})", FIXSTEP_VERSION, rules_version),
                           "Print the version and exit");
    app_->require_subcommand(0, 1);
    app_->footer(
        "Examples:\n"
        "  fixstep run arena.toml --inputs match.csv --record match.fxr\n"
        "  fixstep verify match.fxr\n"
        "  fixstep run --help\n\n"
        "Exit status: 0 success, 1 a comparison failed, 2 bad usage or bad input.");
}

Parser::~Parser() = default;

Command Parser::add_action(const std::string& name, const std::string& help, const std::string& examples,
                           Action action) {
    CLI::App* command = app_->add_subcommand(name, help)->footer("Examples:\n" + examples);
    command->add_flag("--json", context_.json, "Print JSON, one object a line");
    actions_.emplace_back(command, std::move(action));
    return Command{command};
}

void Parser::add_engines_option(Command& command) {
    command.text("--engines", "FOLDER", context_.engines,
                 "The programs of older rules and versions (default: FIXSTEP_ENGINES, or those installed)");
}

Status Parser::execute(int argc, const char* const* argv) {
    try {
        app_->parse(argc, argv);
    } catch (const CLI::Success& request) {
        app_->exit(request, context_.console.out, context_.console.err);
        return Status::success;
    } catch (const CLI::ParseError& error) {
        return refuse_usage(error.what());
    }
    for (const auto& [command, action] : actions_) {
        if (!command->parsed()) continue;
        context_.program = argv[0];
        context_.words = words_of(*command);
        return action(context_);
    }
    context_.console.err << app_->help();
    return Status::bad_input;
}

Status Parser::refuse_usage(std::string cause) {
    const bool has_command = !app_->get_subcommands().empty();
    const CLI::App& command = has_command ? *app_->get_subcommands().front() : *app_;
    const std::string name = has_command ? "fixstep " + command.get_name() : "fixstep";
    if (const std::vector<std::string> extras = command.remaining(); !extras.empty()) {
        const std::string& word = extras.front();
        const std::string kind = has_command ? "unexpected argument " : "unknown command ";
        cause = (word.starts_with('-') ? "unknown option " : kind) + in_quotes(word) + nearest(command, word);
    }
    return context_.refuse(Error::of(formatted("{}: {}\nSee \"{} --help\".", name, cause, name)));
}

}  // namespace fixstep::cli
