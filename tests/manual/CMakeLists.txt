enable_language(C)
fixstep_tests(manual SOURCES recipes_test.cpp snippets_test.cpp
    LIBRARIES example_arena_game example_fighter_game fixstep::c fixstep::scene fixstep::server fixstep::viewer)
add_library(fixstep_manual_c STATIC snippets.c)
target_link_libraries(fixstep_manual_c PRIVATE fixstep::c)
target_link_libraries(manual_tests PRIVATE fixstep_manual_c)
target_compile_definitions(manual_tests PRIVATE FIXSTEP_MANUAL="${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(manual_tests PRIVATE FIXSTEP_EXAMPLES="${PROJECT_SOURCE_DIR}/examples")
target_include_directories(manual_tests PRIVATE ${PROJECT_SOURCE_DIR}/examples)
