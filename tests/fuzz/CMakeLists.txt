add_library(fixstep_fuzz_targets STATIC
    baked_scenes.cpp connections.cpp games.cpp logs.cpp mutations.cpp packets.cpp replays.cpp saves.cpp
    scene_files.cpp snapshots.cpp)
fixstep_configure(fixstep_fuzz_targets)
target_include_directories(fixstep_fuzz_targets
    PUBLIC ${PROJECT_SOURCE_DIR}/tests
    PRIVATE ${PROJECT_SOURCE_DIR}/net/src ${PROJECT_SOURCE_DIR}/replay/src ${PROJECT_SOURCE_DIR}/server/src)
target_compile_definitions(fixstep_fuzz_targets PRIVATE FIXSTEP_CORPUS="${PROJECT_SOURCE_DIR}/tests/corpus")
target_link_libraries(fixstep_fuzz_targets PUBLIC fixstep::io fixstep::scene fixstep::server fixstep::viewer)
if(NOT MSVC AND NOT CMAKE_CXX_FLAGS MATCHES "fuzzer")
    target_compile_options(fixstep_fuzz_targets PRIVATE -O0)
endif()

fixstep_tests(fuzz SOURCES fuzz_test.cpp LIBRARIES fixstep_fuzz_targets fixstep::sim)
target_compile_definitions(fuzz_tests PRIVATE FIXSTEP_FINDS="${CMAKE_CURRENT_SOURCE_DIR}/finds")

# scripts/fuzz builds it, with flags that let libFuzzer see into the libraries.
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    add_executable(fixstep_fuzz EXCLUDE_FROM_ALL main.cpp)
    fixstep_configure(fixstep_fuzz)
    target_link_libraries(fixstep_fuzz PRIVATE fixstep_fuzz_targets)
    target_link_options(fixstep_fuzz PRIVATE -fsanitize=fuzzer)
endif()
