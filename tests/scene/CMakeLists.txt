fixstep_tests(scene
    SOURCES children_test.cpp gltf_test.cpp heights_test.cpp obj_test.cpp scene_test.cpp shapes_test.cpp
        skeleton_test.cpp values_test.cpp
    LIBRARIES fixstep::scene)
