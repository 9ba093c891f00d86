# fixstep_example(folder program hash) checks that the folder's scene and log pass the sync test and end on their
# golden hash.
function(fixstep_example name program hash)
    add_test(NAME examples.${name}
        COMMAND ${program} sync-test scene.toml --inputs inputs.csv --window 2 --json
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${name})
    set_tests_properties(examples.${name} PROPERTIES PASS_REGULAR_EXPRESSION "\"ok\": ?true.*\"hash\": ?\"${hash}\"")
endfunction()

foreach(game ctf grapple)
    add_executable(example_${game} ${game}/main.cpp)
    fixstep_configure(example_${game})
    target_link_libraries(example_${game} PRIVATE fixstep::cli)
endforeach()

fixstep_example(boat fixstep 510957a56b08f0f5)
fixstep_example(car fixstep 4b9278b101391b07)
fixstep_example(barrels fixstep b00c9af2402d9594)
fixstep_example(courtyard fixstep a94636de38730306)
fixstep_example(ctf example_ctf 0)
fixstep_example(deathmatch fixstep 0)
fixstep_example(grapple example_grapple 1c01f86e2ba1137a)
fixstep_example(missile fixstep b5eb4b635af40b68)
fixstep_example(mobius fixstep 4892922f1ab84290)
fixstep_example(plane fixstep 9199d16f0dad22ae)
fixstep_example(planet fixstep 0cd48183d4d032aa)
fixstep_example(room fixstep 5c1853e6b090ffd3)

add_test(NAME examples.ctf_has_a_capture
    COMMAND example_ctf run scene.toml --inputs inputs.csv --json WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/ctf)
set_tests_properties(examples.ctf_has_a_capture PROPERTIES PASS_REGULAR_EXPRESSION "\"points\": [1-9]")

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
