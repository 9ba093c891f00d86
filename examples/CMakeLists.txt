# fixstep_example(folder hash) checks that the folder's scene and log pass the sync test and end on their golden hash.
function(fixstep_example name hash)
    add_test(NAME examples.${name}
        COMMAND fixstep sync-test scene.toml --inputs inputs.csv --json
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${name})
    set_tests_properties(examples.${name} PROPERTIES PASS_REGULAR_EXPRESSION "\"ok\": ?true.*\"hash\": ?\"${hash}\"")
endfunction()

fixstep_example(courtyard 509cb632aaa41c0b)

add_executable(example_embed embed/main.cpp)
fixstep_configure(example_embed)
target_link_libraries(example_embed PRIVATE fixstep::replay fixstep::scene)
add_test(NAME examples.embed COMMAND example_embed ${CMAKE_CURRENT_SOURCE_DIR}/embed/scene.toml)
set_tests_properties(examples.embed PROPERTIES PASS_REGULAR_EXPRESSION "hero has 6 points\nsync test passed")
