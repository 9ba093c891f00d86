# fixstep_example(folder program hash) checks that the folder's scene and log pass the sync test and end on their
# golden hash.
function(fixstep_example name program hash)
    add_test(NAME examples.${name}
        COMMAND ${program} sync-test scene.toml --inputs inputs.csv --json
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${name})
    set_tests_properties(examples.${name} PROPERTIES PASS_REGULAR_EXPRESSION "\"ok\": ?true.*\"hash\": ?\"${hash}\"")
endfunction()

add_executable(example_grapple grapple/main.cpp)
fixstep_configure(example_grapple)
target_link_libraries(example_grapple PRIVATE fixstep::cli)

fixstep_example(boat fixstep 23e2f22fbd60dfdf)
fixstep_example(car fixstep 0ce1c94deef944a3)
fixstep_example(courtyard fixstep 509cb632aaa41c0b)
fixstep_example(grapple example_grapple a2f3bc612b5fc6ce)
fixstep_example(missile fixstep 6ba50e1841c3c930)
fixstep_example(mobius fixstep 1d9003b3eff0c410)
fixstep_example(plane fixstep b11f4dd2dae63497)
fixstep_example(planet fixstep 8582da60ebf1c119)
fixstep_example(room fixstep 45a1d709ceea4df5)

# The generated levels are committed, so that the examples run without a build step. This checks that they are current.
add_executable(example_meshes meshes.cpp)
fixstep_configure(example_meshes)
target_link_libraries(example_meshes PRIVATE fixstep::core)
add_test(NAME examples.meshes COMMAND example_meshes ${CMAKE_CURRENT_BINARY_DIR})
set_tests_properties(examples.meshes PROPERTIES FIXTURES_SETUP meshes)
foreach(level mobius/level.obj room/level.obj)
    add_test(NAME examples.${level}
        COMMAND ${CMAKE_COMMAND} -E compare_files ${CMAKE_CURRENT_SOURCE_DIR}/${level} ${CMAKE_CURRENT_BINARY_DIR}/${level})
    set_tests_properties(examples.${level} PROPERTIES FIXTURES_REQUIRED meshes)
endforeach()

add_executable(example_embed embed/main.cpp)
fixstep_configure(example_embed)
target_link_libraries(example_embed PRIVATE fixstep::replay fixstep::scene)
add_test(NAME examples.embed COMMAND example_embed ${CMAKE_CURRENT_SOURCE_DIR}/embed/scene.toml)
set_tests_properties(examples.embed PROPERTIES PASS_REGULAR_EXPRESSION "hero has 6 points\nsync test passed")
