add_executable(race_engine race_engine.cpp)
fixstep_configure(race_engine)
target_link_libraries(race_engine PRIVATE fixstep::cli)

fixstep_tests(cli
    SOURCES
        commands_test.cpp engines_test.cpp later_names_test.cpp netsim_test.cpp replay_commands_test.cpp run_test.cpp
        view_test.cpp
    LIBRARIES fixstep::cli)
target_include_directories(cli_tests PRIVATE ${PROJECT_SOURCE_DIR}/cli/src)
target_compile_definitions(cli_tests PRIVATE
    FIXSTEP_RACE_ENGINE="$<TARGET_FILE:race_engine>" FIXSTEP_CORPUS="${PROJECT_SOURCE_DIR}/tests/corpus")
add_dependencies(cli_tests race_engine)
