fixstep_tests(c SOURCES jobs_test.cpp level_test.cpp match_test.cpp operations_test.cpp versions_test.cpp
    world_test.cpp LIBRARIES fixstep::c fixstep::io fixstep::sim)
target_include_directories(c_tests PRIVATE ${PROJECT_SOURCE_DIR}/bindings/c/src)
target_compile_definitions(c_tests PRIVATE FIXSTEP_CORPUS="${PROJECT_SOURCE_DIR}/tests/corpus")
