#pragma once

#include <charconv>
#include <cstdint>
#include <functional>
#include <memory>
#include <ostream>
#include <string>
#include <vector>

#include <fixstep/cli/cli.hpp>
#include <fixstep/core/format.hpp>

namespace CLI {  // NOLINT(readability-identifier-naming): it is CLI11's
class App;
class Option;
}  // namespace CLI

/// Declaring commands and options. Only parser.cpp includes CLI11, which is slow to compile.
namespace fixstep::cli {

/// The exit status. When several apply, the greatest is returned.
enum class Status : std::uint8_t { success, comparison_failed, bad_input };

struct Context {
    const RulesBuilder& builder;
    Console console;
    bool json = false;
    std::string engines;             ///< The folder that --engines names.
    std::string program;             ///< argv[0].
    std::vector<std::string> words;  ///< The command and its arguments, without --engines, to pass on to an engine.

    /// Prints the error on stderr.
    Status refuse(const Error& error) const {  // NOLINT(modernize-use-nodiscard): also for only printing
        console.err << error.text() << '\n';
        return Status::bad_input;
    }
};

/// Parses a decimal integer. CLI11's own conversion would read 010 as eight, and -1 as a huge unsigned number.
template <class Integer>
Result<Integer> whole_number(std::string_view text, Integer low, Integer high) {
    Integer value = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (failure == std::errc{} && end == text.data() + text.size() && value >= low && value <= high) return value;
    return Error::of(formatted("{} is not a whole number from {} to {}", in_quotes(text), low, high));
}

class Option {
public:
    explicit Option(CLI::Option* option) : option_(option) {}

    Option& required();
    Option& needs(const Option& other);

private:
    CLI::Option* option_;
};

/// Declares a command's options. A name that starts with a hyphen is an option; any other is a positional argument.
class Command {
public:
    explicit Command(CLI::App* app) : app_(app) {}

    /// `kind` is the value's placeholder in the help, such as FILE.
    Option value(const std::string& name, const std::string& kind,
                 const std::function<Result<>(const std::string&)>& read, const std::string& help);
    /// The same, for an option that may be given several times.
    Option values(const std::string& name, const std::string& kind,
                  const std::function<Result<>(const std::string&)>& read, const std::string& help);
    Option text(const std::string& name, const std::string& kind, std::string& target, const std::string& help);
    /// If the option is omitted, `target` stays empty.
    Option path(const std::string& name, std::string& target, const std::string& help);
    Option paths(const std::string& name, std::vector<std::string>& target, const std::string& help);
    /// An option that takes a comma-separated list.
    Option words(const std::string& name, const std::string& kind, std::vector<std::string>& target,
                 const std::string& help);
    Option flag(const std::string& name, bool& target, const std::string& help);

    template <class Integer, class Target>
    Option number(const std::string& name, Target& target, Integer low, Integer high, const std::string& help) {
        const auto read = [=, &target](const std::string& text) -> Result<> {
            const Result<Integer> parsed = whole_number(text, low, high);
            if (!parsed) return parsed.error();
            target = *parsed;
            return {};
        };
        return value(name, "N", read, help);
    }

private:
    CLI::App* app_;
};

class Parser {
public:
    Parser(const RulesBuilder& builder, const Console& console);
    Parser(const Parser&) = delete;
    Parser& operator=(const Parser&) = delete;
    ~Parser();

    /// Adds a command. Returns it with the Options object that `action` will receive, for binding options to.
    template <class Options>
    std::pair<Command, Options&> add(const std::string& name, const std::string& help, const std::string& examples,
                                     Status (*action)(const Context&, const Options&)) {
        const auto options = std::make_shared<Options>();
        return {add_action(name, help, examples, [=](const Context& context) { return action(context, *options); }),
                *options};
    }

    /// Adds --engines, for a command that reads replays.
    void add_engines_option(Command& command);

    Status execute(int argc, const char* const* argv);

private:
    using Action = std::function<Status(const Context&)>;

    Command add_action(const std::string& name, const std::string& help, const std::string& examples, Action action);
    Status refuse_usage(std::string cause);

    Context context_;
    std::unique_ptr<CLI::App> app_;
    std::vector<std::pair<const CLI::App*, Action>> actions_;
};

}  // namespace fixstep::cli
