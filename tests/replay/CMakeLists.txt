fixstep_tests(replay
    SOURCES
        input_log_test.cpp outputs_test.cpp packing_test.cpp random_games_test.cpp random_scenes_test.cpp replay_test.cpp
        sync_test_test.cpp tools_test.cpp verify_test.cpp
    LIBRARIES fixstep::replay fixstep::workloads)
# For making files whose checksums are right and whose content is not.
target_include_directories(replay_tests PRIVATE ${PROJECT_SOURCE_DIR}/replay/src)
