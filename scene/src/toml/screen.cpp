#include "toml/screen.hpp"

#include <algorithm>
#include <optional>

#include <fixstep/core/format.hpp>
#include <fixstep/sim/limits.hpp>

namespace fixstep::detail {
namespace {

constexpr std::size_t most_nesting = 32;  ///< The limit on bracket depth, and on the parts of a dotted key.
constexpr std::size_t most_values = std::size_t{1} << 23;

bool is_digit(char c) { return c >= '0' && c <= '9'; }

bool begins_key(char c) {
    return is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '-' || c == '"' ||
           c == '\'';
}

bool is_entity_heading(std::string_view rest) {
    constexpr std::string_view name = "entity";
    rest.remove_prefix(std::min(rest.find_first_not_of(" \t"), rest.size()));
    const std::size_t end =
        rest.starts_with(name) ? rest.find_first_not_of(" \t", name.size()) : std::string_view::npos;
    return end != std::string_view::npos && rest[end] == ']';
}

/// Walks over the text outside strings and comments.
class Screen {
public:
    explicit Screen(std::string_view text) : text_(text) {}

    /// Stops at the first fault.
    std::optional<std::string> run() {
        for (; at_ < text_.size(); ++at_) {
            if (auto cause = step(text_[at_])) return cause;
            if (std::max(open_.size(), dots_) > most_nesting) {
                return formatted("keys and values may be nested at most {} deep", most_nesting);
            }
            if (values_ > most_values) return formatted("a scene has at most {} values", most_values);
        }
        return std::nullopt;
    }

    [[nodiscard]] std::uint64_t line() const {
        const std::string_view before = text_.substr(0, at_);
        return static_cast<std::uint64_t>(std::count(before.begin(), before.end(), '\n')) + 1;
    }

private:
    std::optional<std::string> step(char c) {
        if (static_cast<unsigned char>(c) >= 0x80) {
            return "only ASCII may stand outside strings and comments: use straight quotes and plain spaces, and put "
                   "other keys in quotes";
        }
        if (c == '#') at_ = std::min(text_.find('\n', at_), text_.size()) - 1;
        if (c == '"' || c == '\'') skip_string(c);
        if (c == '.') ++dots_;
        if (c == '\n' && open_.empty()) in_value_ = false;
        if (c == '=') in_value_ = true;
        if (c == '=' || c == ',' || c == '\n' || c == '[' || c == '{') {
            values_ += (c == '\n' || c == '{' ? 0 : 1) + (c == '=' || !in_value_ ? dots_ : 0);
            dots_ = 0;
        }
        if (c == '[' || c == '{') return open(c);
        if (c == ']' || c == '}') return close(c);
        return std::nullopt;
    }

    std::optional<std::string> open(char bracket) {
        open_ += bracket;
        if (in_value_ || bracket == '{') return std::nullopt;
        const std::size_t next = text_.find_first_not_of(" \t", at_ + 1);
        const bool doubled = open_.size() == 1 && next == at_ + 1 && text_[next] == '[';
        if (doubled && is_entity_heading(text_.substr(next + 1)) && ++entities_ > limits::entities)
            return formatted("a scene has at most {} of [[entity]]", limits::entities);
        if (doubled || (next != std::string_view::npos && begins_key(text_[next]))) return std::nullopt;
        return "a table's name must follow \"[\"";
    }

    std::optional<std::string> close(char bracket) {
        if (!open_.ends_with(bracket == ']' ? '[' : '{')) {
            const std::string found = in_quotes({&bracket, 1});
            if (open_.empty()) return found + " closes nothing";
            return formatted("expected {} before {}", in_quotes(open_.back() == '[' ? "]" : "}"), found);
        }
        open_.pop_back();
        return std::nullopt;
    }

    /// Moves to the string's last character. An unclosed string ends the scan, since it will end the parse too.
    void skip_string(char quote) {
        const std::string triple(3, quote);
        const std::size_t width = text_.substr(at_, 3) == triple ? 3 : 1;
        for (at_ += width; at_ < text_.size(); ++at_) {
            if (text_.substr(at_, width) == std::string_view{triple}.substr(0, width)) {
                // Up to two more quotes before the closing three belong to the string.
                at_ = width == 1 ? at_ : std::min({text_.find_first_not_of(quote, at_), at_ + 5, text_.size()}) - 1;
                return;
            }
            if (width == 1 && text_[at_] == '\n') break;
            if (quote == '"' && text_[at_] == '\\') ++at_;
        }
        at_ = text_.size();
    }

    std::string_view text_;
    std::size_t at_ = 0;
    std::string open_;  ///< The brackets that have not been closed.
    std::size_t dots_ = 0;
    std::size_t values_ = 0;
    std::size_t entities_ = 0;
    bool in_value_ = false;
};

}  // namespace

Result<> screen_toml(const std::string& file, std::string_view text) {
    Screen screen{text};
    if (auto cause = screen.run()) return Error::at(file, screen.line(), std::move(*cause));
    return {};
}

}  // namespace fixstep::detail
