#include <algorithm>
#include <array>
#include <map>
#include <set>

#include <fixstep/core/random.hpp>

#include "scene/scene_file.hpp"

namespace fixstep {
namespace {

using testing::ElementsAre;
using Triangle = std::array<std::uint32_t, 3>;
using Point = std::array<std::int64_t, 2>;
using Outline = std::vector<Point>;

std::int64_t turn(Point a, Point b, Point c) { return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]); }

/// The outline of a random blob of squares. It touches itself wherever two of them meet only at a corner, and
/// reaches any hole along a doubled edge.
Outline blob(Random& random, std::size_t squares) {
    Outline outline{{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    std::set<Point> filled{{0, 0}};
    while (filled.size() < squares) {
        const auto edge = static_cast<std::size_t>(random.below(outline.size()));
        const Point a = outline[edge];
        const Point b = outline[(edge + 1) % outline.size()];
        const Point out{b[1] - a[1], a[0] - b[0]};
        const Point c{a[0] + out[0], a[1] + out[1]};
        const Point d{b[0] + out[0], b[1] + out[1]};
        if (!filled.insert({std::min(a[0], d[0]), std::min(a[1], d[1])}).second) continue;
        outline.insert(outline.begin() + static_cast<std::ptrdiff_t>(edge) + 1, {c, d});
    }
    return outline;
}

class Obj : public testing::Test {
protected:
    Result<MeshData> load(const std::string& text) { return load_mesh(folder.write("mesh.obj", text)); }
    std::vector<std::string> problems(const std::string& text) { return problems_of(load(text)); }

    /// One face, far from the origin, across the given axis, with its corners up to `bend` mm out of its plane.
    MeshData face(const Outline& outline, std::size_t axis = 2, std::int64_t bend = 0) {
        std::string text;
        std::string corners = "f";
        for (std::size_t i = 0; i < outline.size(); ++i) {
            std::array<std::string, 3> words;
            words[axis] = std::to_string(9'000'000 + bend * ((outline[i][0] * 7 + outline[i][1] * 3) % 2)) + "e-3";
            words[(axis + 1) % 3] = std::to_string(outline[i][0] + 9000);
            words[(axis + 2) % 3] = std::to_string(outline[i][1] - 9000);
            text += "v " + words[0] + " " + words[1] + " " + words[2] + "\n";
            corners += " " + std::to_string(i + 1);
        }
        return *load(text + corners);
    }

    /// Triangles that all turn the outline's way, and whose edges cancel down to it, cover it exactly once.
    static void expect_covers(const MeshData& mesh, const Outline& outline) {
        std::int64_t area = 0;
        std::map<std::pair<std::size_t, std::size_t>, int> edges;
        const auto count = [&](std::size_t a, std::size_t b, int times) {
            edges[std::minmax(a, b)] += a < b ? times : -times;
        };
        for (std::size_t i = 0; i < outline.size(); ++i) {
            area += turn({0, 0}, outline[i], outline[(i + 1) % outline.size()]);
            count(i, (i + 1) % outline.size(), -1);
        }
        for (const Triangle& t : mesh.triangles) {
            ASSERT_GE(turn(outline[t[0]], outline[t[1]], outline[t[2]]) * area, 0) << testing::PrintToString(outline);
            for (std::size_t i = 0; i < 3; ++i) count(t[i], t[(i + 1) % 3], 1);
        }
        for (const auto& edge : edges) ASSERT_EQ(edge.second, 0);
    }

    Folder folder;
    const std::string three = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
};

TEST_F(Obj, ReadsFilesAsExportersWriteThem) {
    const MeshData mesh = *load(
        "\xef\xbb\xbf# C:\\art\\\r\nmtllib absent.mtl\r\no thing\r\nv .8e-001 -.7e+02 +5. 0.5\r\n"
        "\tv  1 \\\r\n 2 3  1 0 0 # red\rvt 0 0\nvn 0 0 1\nusemtl x\nf 1/1/1 2//1 3/1\nv 4 5 6\nl 1 2\nf 1 2\nf -1 -2 "
        "-3");
    EXPECT_THAT(mesh.vertices, ElementsAre(Vec3{0.08_fx, -70, 5}, Vec3{1, 2, 3}, Vec3{4, 5, 6}));
    EXPECT_THAT(mesh.triangles, ElementsAre(Triangle{0, 1, 2}, Triangle{2, 1, 0}));
}

TEST_F(Obj, GoesByTheExtensionInAnyCase) {
    EXPECT_EQ(load_mesh(folder.write("A.OBJ", three + "f 1 2 3"))->name, "A.OBJ");
    EXPECT_THAT(problems_of(load_mesh(folder.write("a.fbx", three))), one_problem(0, ".obj, .gltf or .glb"));
}

TEST_F(Obj, GivesTheLineOfEachFault) {
    EXPECT_THAT(problems(three + "v 1 2 nan"), one_problem(4, R"("nan" is not a number)"));
    EXPECT_THAT(problems(three + "v 1 2 -1.#IND00"), one_problem(4, R"("-1.#IND00" is not a number)"));
    EXPECT_THAT(problems(std::string{"\n\0v\0 \0", 6}), one_problem(2, "a vertex needs three"));  // In UTF-16.
    EXPECT_THAT(problems(three + "v 1,5 2 3"), one_problem(4, "decimal point"));
    EXPECT_THAT(problems(three + "v 1 2 1e30"), one_problem(4, "too large"));
    EXPECT_THAT(problems(three + "v 1 2\r\n"), one_problem(4, "three numbers"));
    EXPECT_THAT(problems(three + "v 1 2 3 v 4 5 6"), one_problem(4, "not a number"));
    EXPECT_THAT(problems(three + "v1 2 3"), one_problem(4, "not an OBJ statement"));
    EXPECT_THAT(problems(three + "f 1 2 4\n\n"), one_problem(4, "no vertex 4"));
    EXPECT_THAT(problems(three + "f 1 \\\n2 -4"), one_problem(5, "no vertex -4"));
    EXPECT_THAT(problems(three + "f 0 1 2"), one_problem(4, "count from 1"));
    EXPECT_THAT(problems(three + "f 1 2 3x"), one_problem(4, "not a vertex index"));
    EXPECT_THAT(problems(three + "f 1 2 4294967299"), one_problem(4, "not a vertex index"));
    EXPECT_THAT(problems(three + "f" + repeated(" 1 2 3", 6000)), one_problem(4, "at most 16384 corners"));
    EXPECT_THAT(problems(three), one_problem(0, "no triangles"));
}

TEST_F(Obj, CutsABentConcaveFaceAlikeFromEveryCorner) {
    Outline outline{{0, 0}, {9, 0}, {9, 9}, {6, 9}, {6, 3}, {3, 3}, {3, 9}, {0, 9}};
    std::set<std::vector<Point>> results;
    for (std::size_t first = 0; first < outline.size(); ++first) {
        std::rotate(outline.begin(), outline.begin() + 1, outline.end());
        const MeshData mesh = face(outline, 2, 30);
        expect_covers(mesh, outline);
        std::vector<Point> corners;
        for (const Triangle& t : mesh.triangles)
            corners.insert(corners.end(), {outline[t[0]], outline[t[1]], outline[t[2]]});
        results.insert(corners);
    }
    EXPECT_EQ(results.size(), 1U);
}

TEST_F(Obj, CoversOutlinesThatTouchThemselvesAndRepeatCorners) {
    Random random{1};
    for (std::size_t round = 0; round < 600 && !HasFailure(); ++round) {
        Outline outline = blob(random, 2 + round % 40);
        for (std::size_t i = outline.size(); i-- > 0;) {
            const auto at = outline.begin() + static_cast<std::ptrdiff_t>(i);
            if (random.chance(0.05_fx)) outline.insert(at, Point{*at});
        }
        if (random.chance(0.5_fx)) std::reverse(outline.begin(), outline.end());
        expect_covers(face(outline, round % 3, round % 2 == 0 ? 0 : 5), outline);
    }
}

TEST_F(Obj, CoversAHoleASpikeAndACorridorOfNoWidth) {
    for (const Outline& outline : {
             Outline{{0, 0}, {9, 0}, {9, 9}, {0, 9}, {0, 0}, {3, 3}, {3, 6}, {6, 6}, {6, 3}, {3, 3}},
             Outline{{0, 0}, {4, 0}, {4, 2}, {9, 5}, {4, 2}, {4, 4}, {0, 4}},
             Outline{{0, 0}, {2, 0}, {2, 2}, {6, 2}, {6, 6}, {8, 8}, {4, 8}, {6, 6}, {6, 2}, {2, 2}, {0, 2}},
         }) {
        expect_covers(face(outline), outline);
    }
}

TEST_F(Obj, CoversACombOfThousandsOfTeeth) {
    Outline comb{{2000, -1}};
    for (std::int64_t x = 2000; x >= 0; --x) comb.push_back({x, x % 2 == 0 ? 50 : 0});
    comb.push_back({0, -1});
    expect_covers(face(comb), comb);
}

TEST_F(Obj, AcceptsAFaceThatCrossesItselfOrHasNoArea) {
    EXPECT_EQ(face({{0, 0}, {4, 4}, {4, 0}, {0, 4}}).triangles.size(), 2U);
    EXPECT_EQ(face({{0, 0}, {1, 1}, {2, 2}, {3, 3}, {0, 0}}).triangles.size(), 3U);
    EXPECT_EQ(load("v -2e9 -2e9 0\nv 2e9 -2e9 0\nv 2e9 2e9 0\nv -2e9 2e9 0\nf 1 2 3 4")->triangles.size(), 2U);
}

}  // namespace
}  // namespace fixstep
