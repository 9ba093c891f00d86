fixstep_tests(cli SOURCES commands_test.cpp netsim_test.cpp replay_commands_test.cpp run_test.cpp view_test.cpp LIBRARIES fixstep::cli)
target_include_directories(cli_tests PRIVATE ${PROJECT_SOURCE_DIR}/cli/src)
