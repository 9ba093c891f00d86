#include <bit>
#include <limits>

#include "scene/scene_file.hpp"

namespace fixstep {
namespace {

using testing::ElementsAre;
using Corners = std::vector<Vec3>;

std::string integers(std::size_t size, std::initializer_list<std::int64_t> values) {
    std::string bytes;
    for (const std::int64_t value : values) {
        for (std::size_t i = 0; i < size; ++i) bytes += static_cast<char>(value >> (8 * i));
    }
    return bytes;
}

std::string floats(std::initializer_list<float> values) {
    std::string bytes;
    for (const float value : values) bytes += integers(4, {std::bit_cast<std::uint32_t>(value)});
    return bytes;
}

/// A file of one triangle, a b c, whose parts a test replaces. The buffer also holds d.
class Gltf : public testing::Test {
protected:
    static constexpr Vec3 a{1, 0, 0}, b{0, 1, 0}, c{0, 0, 1}, d{2, 2, 2};

    [[nodiscard]] std::string json(const std::string& uri) const {
        return R"({"asset": {"version": "2.0"}, "buffers": [{)" + uri + R"("byteLength": )" +
               std::to_string(buffer.size()) + R"(}], "bufferViews": [)" + views + R"(], "accessors": [)" + accessors +
               R"(], "meshes": [{"primitives": [)" + primitives + R"(]}], "nodes": [)" + nodes + "], " + rest + "}";
    }

    [[nodiscard]] std::string glb() const {
        std::string text = json("");
        text.resize((text.size() + 3) / 4 * 4, ' ');
        const std::string chunks =
            integers(4, {std::ssize(text)}) + "JSON" + text + integers(4, {std::ssize(buffer)}) + "BIN" + '\0' + buffer;
        return "glTF" + integers(4, {2, 12 + std::ssize(chunks)}) + chunks;
    }

    Corners corners_of(const std::string& name, const std::string& bytes) {
        const MeshData mesh = *load_mesh(folder.write(name, bytes));
        Corners all;
        for (const auto& triangle : mesh.triangles) {
            for (const std::uint32_t corner : triangle) all.push_back(mesh.vertices.at(corner));
        }
        return all;
    }
    Corners corners() { return corners_of("mesh.glb", glb()); }
    std::vector<std::string> problems(const std::string& bytes) {
        return problems_of(load_mesh(folder.write("mesh.gltf", bytes)));
    }

    /// The problems of the file with one piece of its JSON changed.
    std::vector<std::string> problems_with(std::string& part, const std::string& from, const std::string& to) {
        const std::string before = part;
        part.replace(part.find(from), from.size(), to);
        const std::string bytes = glb();
        part = before;
        return problems(bytes);
    }

    Folder folder;
    std::string buffer = floats({1, 0, 0, 0, 1, 0, 0, 0, 1, 2, 2, 2});
    std::string views = R"({"buffer": 0, "byteLength": 48})";
    std::string accessors = R"({"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"})";
    std::string primitives = R"({"attributes": {"POSITION": 0}})";
    std::string nodes = R"({"mesh": 0})";
    std::string rest = R"("scenes": [{"nodes": [0]}])";
};

TEST_F(Gltf, ReadsABufferFromAChunkAFileOrADataUri) {
    rest +=
        R"(, "images": [{"uri": "absent.png"}, {"bufferView": 99}], "extensionsRequired": ["KHR_texture_transform"])";
    EXPECT_THAT(corners(), ElementsAre(a, b, c));
    folder.write("my data.bin", buffer);
    EXPECT_THAT(corners_of("mesh.GLTF", "\xef\xbb\xbf" + json(R"("uri": "my%20data.bin", )")), ElementsAre(a, b, c));
    const std::string base64 = "AACAPwAAAAAAAAAAAAAAAAAAgD8AAAAAAAAAAAAAAAAAAIA/AAAAQAAAAEAAAABA";
    EXPECT_THAT(corners_of("mesh.gltf", json(R"("uri": "data:application/octet-stream;base64,)" + base64 + "\", ")),
                ElementsAre(a, b, c));
    EXPECT_THAT(problems(json(R"("uri": "absent.bin", )")), one_problem(0, "absent.bin: cannot open"));
}

TEST_F(Gltf, PlacesEachInstanceOfTheDefaultSceneByItsAncestors) {
    nodes = R"({"mesh": 0},
               {"matrix": [0,1,0,0, -1,0,0,0, 0,0,1,0, 10,0,0,1], "mesh": 0, "children": [2]},
               {"translation": [0, 0, 5], "rotation": [0.7071, 0, 0, 0.7071], "scale": [2, 3, 4], "mesh": 0})";
    rest = R"("scene": 1, "scenes": [{"nodes": [0]}, {"nodes": [1]}])";
    EXPECT_THAT(corners(), ElementsAre(Vec3{10, 1, 0}, Vec3{9, 0, 0}, Vec3{10, 0, 1}, Vec3{10, 2, 5}, Vec3{10, 0, 8},
                                       Vec3{14, 0, 5}));
    rest = R"("extras": {})";
    EXPECT_EQ(corners().size(), 9U);
}

TEST_F(Gltf, RoundsAVertexOnceAfterPlacingIt) {
    buffer.replace(0, 4, floats({0x1p-40F}));
    nodes = R"({"mesh": 0, "scale": [1048576, 1, 1]})";
    EXPECT_EQ(corners()[0].x.raw(), 1 << 12);
}

TEST_F(Gltf, ReadsStripsFansAndIndicesAndPassesOverLines) {
    buffer += integers(2, {3, 1, 0, 0});
    views += R"(, {"buffer": 0, "byteOffset": 48, "byteLength": 8})";
    accessors = R"({"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
                   {"bufferView": 1, "componentType": 5123, "count": 3, "type": "SCALAR"})";
    primitives = R"({"attributes": {"POSITION": 0}, "mode": 5}, {"attributes": {"POSITION": 0}, "mode": 6},
                    {"attributes": {"POSITION": 0}, "mode": 1}, {"attributes": {"POSITION": 0}, "indices": 1})";
    EXPECT_EQ(corners(), (Corners{a, b, c, b, c, d, a, b, c, a, c, d, d, b, a}));
    EXPECT_THAT(problems_with(accessors, R"("count": 4)", R"("count": 3)"), one_problem(0, "index 3, but only 3"));
}

TEST_F(Gltf, ReadsQuantisedPositionsAtAStride) {
    buffer = integers(2, {99, 32767, 0, 0, 99, 0, -32768, 0, 99, 0, 0, -32767});
    views = R"({"buffer": 0, "byteLength": 24, "byteStride": 8})";
    accessors = R"({"bufferView": 0, "byteOffset": 2, "componentType": 5122, "count": 3, "type": "VEC3")";
    rest += R"(, "extensionsRequired": ["KHR_mesh_quantization"])";
    const std::string open = accessors;
    accessors = open + "}";
    EXPECT_THAT(corners(), ElementsAre(a * 32767, b * -32768, c * -32767));
    accessors = open + R"(, "normalized": true})";
    EXPECT_THAT(corners(), ElementsAre(a, -b, -c));
}

TEST_F(Gltf, AppliesSparseValuesOverABufferOrOverZeros) {
    buffer += integers(1, {0, 2, 1, 0});
    views += R"(, {"buffer": 0, "byteOffset": 48, "byteLength": 4})";
    const std::string sparse = R"("componentType": 5126, "count": 3, "type": "VEC3", "sparse": {"count": 2,
        "indices": {"bufferView": 1, "componentType": 5121}, "values": {"bufferView": 0, "byteOffset": 24}}})";
    accessors = R"({"bufferView": 0, )" + sparse;
    EXPECT_THAT(corners(), ElementsAre(c, b, d));
    accessors = "{" + sparse;
    EXPECT_THAT(corners(), ElementsAre(c, Vec3{}, d));
    EXPECT_THAT(problems_with(accessors, "5121", R"(5121, "byteOffset": 1)"), one_problem(0, "out of order"));
}

TEST_F(Gltf, RefusesWhatLiesOutOfBounds) {
    EXPECT_THAT(problems_with(accessors, R"("count": 3)", R"("count": 6)"), one_problem(0, "accessors[0] runs past"));
    EXPECT_THAT(problems_with(accessors, R"("bufferView": 0)", R"("bufferView": 1)"), one_problem(0, "does not exist"));
    EXPECT_THAT(problems_with(views, "48", "52"), one_problem(0, "outside its buffer"));
    EXPECT_THAT(problems_with(views, "48", R"(48, "byteOffset": 18446744073709551615)"), one_problem(0, "byteOffset"));
    EXPECT_THAT(problems_with(primitives, "0", "7"), one_problem(0, "accessors[7] does not exist"));
    EXPECT_THAT(problems_with(nodes, "0", "1"), one_problem(0, "mesh that does not exist"));
    EXPECT_THAT(problems_with(rest, "0", "1"), one_problem(0, "nodes[1] does not exist"));
    const std::string whole = glb();
    for (std::size_t size = 0; size < whole.size(); size += 7) EXPECT_EQ(problems(whole.substr(0, size)).size(), 1U);
}

TEST_F(Gltf, RefusesWhatWouldBeMisread) {
    EXPECT_THAT(problems_with(nodes, "0", R"(0, "scale": [1, 1])"), one_problem(0, "nodes[0].scale must have 3"));
    EXPECT_THAT(problems_with(nodes, "0", R"("0")"), one_problem(0, "nodes[0].mesh must be a whole number"));
    EXPECT_THAT(problems_with(nodes, "0", R"(0, "scale": [1e300, 1, 1])"), one_problem(0, "too far away"));
    EXPECT_THAT(problems_with(accessors, "VEC3", "VEC2"), one_problem(0, "must be a VEC3"));
    EXPECT_THAT(problems_with(primitives, "}}", R"(}, "mode": 0})"), one_problem(0, "no triangles"));
    EXPECT_THAT(problems(R"({"asset": {"version": "1.0"}, "nodes": {}})"), one_problem(0, "only glTF 2"));
    EXPECT_THAT(problems("{\n\n,}"), one_problem(0, "line 3"));
    for (const std::string name : {"KHR_draco_mesh_compression", "EXT_meshopt_compression"}) {
        EXPECT_THAT(problems_with(rest, "}]", R"(}], "extensionsRequired": [")" + name + "\"]"), one_problem(0, name));
    }
    buffer.replace(0, 4, floats({std::numeric_limits<float>::quiet_NaN()}));
    EXPECT_THAT(problems(glb()), one_problem(0, "NaN"));
}

TEST_F(Gltf, RefusesCyclesAndFilesThatGrowWithoutBound) {
    EXPECT_THAT(problems_with(nodes, "}", R"(, "children": [1]}, {"children": [0]})"),
                one_problem(0, "its own ancestor"));
    EXPECT_THAT(problems_with(nodes, "}", R"(, "children": [1, 1]}, {})"), one_problem(0, "two parents"));
    EXPECT_THAT(problems_with(nodes, "0", R"(0, "extras": )" + repeated("[", 200'000)), one_problem(0, "nested"));
    accessors = R"({"componentType": 5126, "count": 3000000, "type": "VEC3"})";
    nodes += repeated(", " + nodes, 1000);
    rest = R"("extras": {})";
    EXPECT_THAT(problems(glb()), one_problem(0, "limit of 4194304 triangles"));
}

TEST_F(Gltf, AHiddenNodeStillCounts) {
    nodes = R"({"mesh": 0, "extensions": {"KHR_node_visibility": {"visible": false}}})";
    rest += R"(, "extensionsRequired": ["KHR_node_visibility"])";
    EXPECT_THAT(corners(), ElementsAre(a, b, c));
}

TEST_F(Gltf, ASkinnedMeshGoesWithItsJointsAndNotWithItsNode) {
    buffer += integers(1, {0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0}) + floats({1, 0, 0, 0, 1, 0, 0, 0, 0.5F, 0.5F, 0, 0}) +
              floats({1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1});
    views += R"(, {"buffer": 0, "byteOffset": 48, "byteLength": 188})";
    accessors += R"(, {"bufferView": 1, "componentType": 5121, "count": 3, "type": "VEC4"},
        {"bufferView": 1, "byteOffset": 12, "componentType": 5126, "count": 3, "type": "VEC4"},
        {"bufferView": 1, "byteOffset": 60, "componentType": 5126, "count": 2, "type": "MAT4"})";
    primitives = R"({"attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2}})";
    nodes =
        R"({"mesh": 0, "skin": 0, "scale": [9, 9, 9]}, {"scale": [2, 2, 2], "children": [2]}, {"translation": [0, 4, 0]})";
    rest += R"(, "skins": [{"joints": [1, 2], "inverseBindMatrices": 3}])";
    // The first joint doubles, and the second also lifts by 2 x (4 - 1).
    EXPECT_THAT(corners(), ElementsAre(Vec3{2, 0, 0}, Vec3{0, 8, 0}, Vec3{0, 3, 2}));
    EXPECT_THAT(problems_with(rest, "[1, 2]", "[1]"), one_problem(0, "a joint that its skin lacks"));
    EXPECT_THAT(problems_with(rest, "[1, 2]", "[1, 7]"), one_problem(0, "skins[0] has the joint 7"));
    EXPECT_THAT(problems_with(nodes, R"("skin": 0)", R"("skin": 1)"), one_problem(0, "a skin that does not exist"));
}

TEST_F(Gltf, MorphTargetsHaveTheWeightsThatTheFileGives) {
    primitives = R"({"attributes": {"POSITION": 0}, "targets": [{"POSITION": 0}]})";
    EXPECT_THAT(corners(), ElementsAre(a, b, c));
    nodes = R"({"mesh": 0, "weights": [0.5]})";
    EXPECT_THAT(corners(), ElementsAre(a * 1.5_fx, b * 1.5_fx, c * 1.5_fx));
}

TEST_F(Gltf, SparseIndicesNeedNoBufferView) {
    buffer += integers(1, {1, 2, 2, 1});
    views += R"(, {"buffer": 0, "byteOffset": 48, "byteLength": 4})";
    accessors += R"(, {"componentType": 5121, "count": 3, "type": "SCALAR", "sparse": {"count": 2,
        "indices": {"bufferView": 1, "componentType": 5121}, "values": {"bufferView": 1, "byteOffset": 2}}})";
    primitives = R"({"attributes": {"POSITION": 0}, "indices": 1})";
    EXPECT_THAT(corners(), ElementsAre(a, c, b));
}

}  // namespace
}  // namespace fixstep
