fixstep_tests(c SOURCES jobs_test.cpp level_test.cpp match_test.cpp world_test.cpp LIBRARIES fixstep::c fixstep::sim)
target_include_directories(c_tests PRIVATE ${PROJECT_SOURCE_DIR}/bindings/c/src)
