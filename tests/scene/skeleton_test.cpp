// Skeletons from glTF files, and their keys in a scene.
#include <fixstep/sim/animation.hpp>
#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/ragdoll.hpp>

#include "scene/scene_file.hpp"

namespace fixstep {
namespace {

class SkeletonFile : public SceneFile {
protected:
    /// Writes arm.gltf with one piece of its JSON changed. Its clip slides a hand from the file's +x to its +y.
    void write_arm(const std::string& from = "", const std::string& to = "") {
        constexpr std::array<float, 8> numbers{0, 1, 100, 0, 0, 0, 100, 0};
        folder.write("arm.bin", {reinterpret_cast<const char*>(numbers.data()), sizeof numbers});
        std::string json = R"({"asset": {"version": "2.0"}, "buffers": [{"uri": "arm.bin", "byteLength": 32}],
            "bufferViews": [{"buffer": 0, "byteLength": 32}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 2, "type": "SCALAR"},
                          {"bufferView": 0, "byteOffset": 8, "componentType": 5126, "count": 2, "type": "VEC3"}],
            "nodes": [{"name": "hand"}, {"name": "hand", "children": [2],
                       "matrix": [0, 0, -0.01, 0, 0, 0.01, 0, 0, 0.01, 0, 0, 0, 0, 2, 0, 1]},
                      {"name": "hand", "children": []}],
            "skins": [{"joints": [2]}],
            "animations": [{"name": "raise", "samplers": [{"input": 0, "output": 1}],
                            "channels": [{"sampler": 0, "target": {"node": 2, "path": "translation"}}]}]})";
        folder.write("arm.gltf", json.replace(json.find(from), from.size(), to));
    }

    const std::string robot = "[[entity]]\nname = 'robot'\nskeleton = { file = 'arm.gltf' }\n";
};

TEST_F(SkeletonFile, AMatrixInCentimetresAboveTheSkinPlacesItsJoints) {
    write_arm();
    for (const char* clip : {"'raise'", "0"}) {
        World world{*rules(robot + "animation = { clip = " + clip + " }")};
        const auto hand = [&] { return socket_transform(world, {0, 1}, world.rules().label("hand"))->position; };
        EXPECT_THAT(hand(), is_near({-1, 0, 2}, 1e-5));
        for (int tick = 0; tick < 30; ++tick) world.step(Inputs{world.rules()});
        EXPECT_THAT(hand(), is_near({-0.5_fx, 0, 2.5_fx}, 1e-5));
    }
}

TEST_F(SkeletonFile, ARagdollGetsAPrefabForItsLimbs) {
    write_arm();
    World world{*rules(robot + "health = {}\nhitboxes = [{ socket = 'hand', radius = 0.1 }]\nragdoll = {}")};
    ASSERT_TRUE(start_ragdoll(world, {0, 1}));
    EXPECT_EQ(world.name(limbs_of(world, {0, 1}).front()), "ragdoll limb#1");
}

TEST_F(SkeletonFile, DamageIsNamedWithItsPlace) {
    for (const auto& [from, to, words] : std::initializer_list<std::array<const char*, 3>>{
             {R"("children": [])", R"("children": [1])", "arm.gltf: nodes[1] is in a cycle of joints"},
             {R"("children": [])", R"("children": [2])", "nodes[2] has two parents"},
             {R"("children": [])", R"("children": [7])", "nodes[7] does not exist"},
             {R"("joints": [2])", R"("joints": [9])", "skins[0] has the joint 9"},
             {R"("sampler": 0)", R"("sampler": 1)", "animations[0].channels[0] has a sampler that does not exist"},
             {R"("node": 2)", R"("node": "2")", "animations[0].channels[0].target.node must be"},
             {R"("output": 1)", R"("output": 1, "interpolation": "CUBICSPLINE")", "has 2 values for 2 times"},
             {R"("output": 1)", R"("output": 0)", "accessors[0] holds vectors"},
             {R"("count": 2, "type": "SCALAR")", R"("count": 4, "type": "SCALAR")", "out of order"},
             {R"("count": 2, "type": "SCALAR")", R"("count": 2000000000, "type": "SCALAR")", "limit of 4194304 keys"},
             {"0, 2, 0, 1]", "0, 2e30, 0, 1]", "nodes[1] has a value that is NaN, infinite or too large"}}) {
        write_arm(from, to);
        EXPECT_THAT(problems(robot), one_problem(3, words));
    }
    write_arm();
    EXPECT_THAT(problems(robot + "animation = { clip = 1 }"), one_problem(4, R"(no such clip: "1")"));
}

TEST_F(SkeletonFile, WhatHangsOnAJointOfADamagedOneAddsNoError) {
    const std::string gun = "[[entity]]\nparent = { entity = 'robot', socket = 'hand' }\n";
    write_arm(R"("joints": [2])", R"("joints": [9])");
    EXPECT_THAT(problems(robot + gun), one_problem(3, "skins[0] has the joint 9"));
    EXPECT_THAT(problems("[[entity]]\nname = 'robot'\n" + gun), one_problem(4, "has no socket"));
}

}  // namespace
}  // namespace fixstep
