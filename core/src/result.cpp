#include <fixstep/core/result.hpp>

#include <algorithm>
#include <fixstep/core/format.hpp>

namespace fixstep {
namespace {

constexpr std::size_t longest_quoted = 80;

char lowered(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

/// The fewest insertions, deletions, changes and swaps of neighbours that turn a into b, whatever their case.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    const std::size_t width = b.size() + 1;
    std::vector<std::size_t> costs((a.size() + 1) * width);
    const auto cost = [&](std::size_t i, std::size_t j) -> std::size_t& { return costs[i * width + j]; };
    const auto same = [&](std::size_t i, std::size_t j) { return lowered(a[i - 1]) == lowered(b[j - 1]); };
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            std::size_t best = i + j;
            if (i > 0 && j > 0) {
                best = std::min({cost(i - 1, j) + 1, cost(i, j - 1) + 1, cost(i - 1, j - 1) + (same(i, j) ? 0 : 1)});
            }
            if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j)) best = std::min(best, cost(i - 2, j - 2) + 1);
            cost(i, j) = best;
        }
    }
    return costs.back();
}

}  // namespace

std::string Problem::text() const {
    if (file.empty()) return cause;
    return formatted("{}{}: {}", file, line == 0 ? "" : formatted(":{}", line), cause);
}

std::string Error::text() const {
    std::string lines;
    for (const Problem& problem : problems) lines += (lines.empty() ? "" : "\n") + problem.text();
    return lines;
}

std::string in_quotes(std::string_view text) {
    std::string quoted = "\"";
    for (const char c : text) {
        const auto code = static_cast<unsigned char>(c);
        const bool continues_a_character = code / 64 == 2;
        if (quoted.size() > longest_quoted + (continues_a_character ? 3 : 0)) return quoted + "...\"";
        if (code < 0x20 || code == 0x7f) {
            quoted += {'\\', 'x', "01234567"[code / 16], "0123456789abcdef"[code % 16]};
        } else {
            quoted += c;
        }
    }
    return quoted + '"';
}

std::string suggestion(std::string_view word, std::span<const std::string_view> known) {
    if (word.size() > longest_quoted) return {};
    std::size_t least = word.size() / 3 + 2;
    std::string_view nearest;
    for (const std::string_view candidate : known) {
        if (candidate.size() >= word.size() + least) continue;
        const std::size_t distance = edit_distance(word, candidate);
        if (distance < least && distance < std::max(word.size(), candidate.size())) {
            least = distance;
            nearest = candidate;
        }
    }
    return nearest.empty() ? "" : formatted("; did you mean {}?", in_quotes(nearest));
}

}  // namespace fixstep
