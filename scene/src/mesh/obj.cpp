// Collision needs two statements of the format, "v" and "f". They are read here and not by tinyobjloader, which
// takes a number through a float, reads junk as 0, and cannot say on which line an index is wrong.
#include <algorithm>
#include <charconv>
#include <optional>

#include <fixstep/io/text.hpp>

#include <fixstep/core/format.hpp>
#include "mesh/formats.hpp"
#include "mesh/triangulate.hpp"

namespace fixstep::detail {
namespace {

using Cause = std::optional<std::string>;

/// Old programs end a file with NULs or a Ctrl-Z.
bool is_space(char c) { return c == ' ' || c == '\t' || c == '\f' || c == '\v' || c == '\0' || c == '\x1a'; }
bool is_line_end(char c) { return c == '\n' || c == '\r'; }
bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; }

/// Splits text into statements and words. A backslash at the end of a line continues the statement.
class Words {
public:
    explicit Words(std::string_view text) : rest_(text) {}

    [[nodiscard]] bool at_end() const { return rest_.empty(); }
    [[nodiscard]] std::uint64_t line() const { return line_; }

    /// Returns the next word, or an empty view at the end of the statement.
    std::string_view next() {
        while (!rest_.empty() && (is_space(rest_.front()) || continues_at(0))) {
            if (is_space(rest_.front())) {
                rest_.remove_prefix(1);
            } else {
                skip_line();
            }
        }
        std::size_t size = 0;
        while (size < rest_.size() && !ends_word(size)) ++size;
        const std::string_view word = rest_.substr(0, size);
        rest_.remove_prefix(size);
        return word;
    }

    void next_statement() {
        while (!next().empty()) continue;
        skip_line();
    }

private:
    [[nodiscard]] bool continues_at(std::size_t at) const {
        if (rest_[at] != '\\') return false;
        const std::size_t after = rest_.find_first_not_of(" \t", at + 1);
        return after == std::string_view::npos || is_line_end(rest_[after]);
    }

    [[nodiscard]] bool ends_word(std::size_t at) const {
        // Old Windows programs write NaN and infinity as 1.#QNAN and 1.#INF.
        const bool begins_comment =
            rest_[at] == '#' && !(at > 0 && rest_[at - 1] == '.' && at + 1 < rest_.size() && is_letter(rest_[at + 1]));
        return is_space(rest_[at]) || is_line_end(rest_[at]) || begins_comment || continues_at(at);
    }

    void skip_line() {
        while (!rest_.empty() && !is_line_end(rest_.front())) rest_.remove_prefix(1);
        take(rest_, '\r');
        take(rest_, '\n');
        ++line_;
    }

    std::string_view rest_;
    std::uint64_t line_ = 1;
};

std::string not_a_number(std::string_view word) {
    const bool has_comma = word.find(',') != std::string_view::npos;
    return formatted("{} is not a number{}", in_quotes(word),
                     has_comma ? "; use a decimal point, and spaces between numbers" : "");
}

class ObjReader {
public:
    ObjReader(std::string file, std::string_view text) : file_(std::move(file)), words_(text) {}

    Result<MeshData> run() && {
        for (; !words_.at_end(); words_.next_statement()) {
            if (Cause cause = read_statement()) return Error::at(file_, words_.line(), std::move(*cause));
        }
        // A face may come before its vertices, so faces are checked only after the whole file is read.
        Triangulator triangulator;
        std::span<const std::uint32_t> rest = corners_;
        for (const Face& face : faces_) {
            if (Cause cause = add_face(rest.first(face.corners), triangulator)) {
                return Error::at(file_, face.line, std::move(*cause));
            }
            rest = rest.subspan(face.corners);
        }
        return std::move(mesh_);
    }

private:
    struct Face {
        std::uint64_t line;
        std::size_t corners;
    };

    Cause read_statement() {
        const std::string_view keyword = words_.next();
        if (keyword == "v" || keyword == "V") return read_vertex();
        if (keyword == "f" || keyword == "F" || keyword == "fo") return read_face();
        if (keyword == "surf") return "free-form surfaces are not read; export the model as polygons";
        // Ignore unknown keywords, which exporters invent freely, but not junk: a damaged "v" would shift later
        // indices.
        if (keyword == "curv2" || std::all_of(keyword.begin(), keyword.end(), is_letter)) return std::nullopt;
        return in_quotes(keyword) + " is not an OBJ statement";
    }

    Cause read_vertex() {
        if (mesh_.vertices.size() == most_vertices) {
            return formatted("the mesh has more than the limit of {} vertices", most_vertices);
        }
        Vec3& vertex = mesh_.vertices.emplace_back();
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const std::string_view word = words_.next();
            if (word.empty()) return "a vertex needs three numbers";
            const std::optional<Fixed> number = parse_fixed(word);
            if (!number)
                return split_decimal(word) ? in_quotes(word) + " is too large for a coordinate" : not_a_number(word);
            vertex[axis] = *number;
        }
        // A weight or a colour may follow.
        for (std::string_view word = words_.next(); !word.empty(); word = words_.next()) {
            if (!split_decimal(word)) return not_a_number(word);
        }
        return std::nullopt;
    }

    /// Reads the vertex index from "v", "v/vt", "v//vn" or "v/vt/vn".
    Cause read_corner(std::string_view word) {
        std::string_view digits = word.substr(0, word.find('/'));
        const bool backwards = take_minus(digits);
        std::uint32_t number = 0;
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
        if (error != std::errc{} || end != digits.data() + digits.size())
            return in_quotes(word) + " is not a vertex index";
        if (number == 0) return "there is no vertex 0: indices count from 1";
        const auto count = static_cast<std::uint32_t>(mesh_.vertices.size());
        if (backwards && number > count) {
            return formatted("there is no vertex -{}: only {} come before this face", number, count);
        }
        corners_.push_back(backwards ? count - number : number - 1);
        return std::nullopt;
    }

    Cause read_face() {
        Face face{words_.line(), 0};
        for (std::string_view word = words_.next(); !word.empty(); word = words_.next()) {
            if (++face.corners > most_corners) return formatted("a face has at most {} corners", most_corners);
            if (Cause cause = read_corner(word)) return cause;
        }
        if (face.corners < 2) return "a face needs three corners";
        if (face.corners == 2) {
            // Some exporters write a loose edge as a face with two corners. Drop it.
            corners_.resize(corners_.size() - 2);
            return std::nullopt;
        }
        faces_.push_back(face);
        return corners_.size() - 2 * faces_.size() > limits::triangles ? Cause{too_many_triangles()} : std::nullopt;
    }

    Cause add_face(std::span<const std::uint32_t> corners, Triangulator& triangulator) {
        const std::uint32_t highest = *std::max_element(corners.begin(), corners.end());
        if (highest >= mesh_.vertices.size()) {
            return formatted("there is no vertex {}: the file has {}", highest + 1, mesh_.vertices.size());
        }
        if (triangulator.add(corners, mesh_)) return std::nullopt;
        return "the faces are too intricate to triangulate; export the model as triangles";
    }

    std::string file_;
    Words words_;
    MeshData mesh_;
    std::vector<Face> faces_;
    std::vector<std::uint32_t> corners_;  ///< The corners of all faces, concatenated.
};

}  // namespace

Result<MeshData> read_obj(const std::filesystem::path& path) {
    const Result<std::string> text = io::read_text(path, most_mesh_bytes);
    if (!text) return text.error();
    return ObjReader{io::display(path), *text}.run();
}

}  // namespace fixstep::detail
