fixstep_tests(scene
    SOURCES children_test.cpp gltf_test.cpp heights_test.cpp level_test.cpp obj_test.cpp scene_test.cpp shapes_test.cpp
        skeleton_test.cpp values_test.cpp
    LIBRARIES fixstep::scene)
target_compile_definitions(scene_tests PRIVATE FIXSTEP_SCENE_TESTS="${CMAKE_CURRENT_SOURCE_DIR}")
