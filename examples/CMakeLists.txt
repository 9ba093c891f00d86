# fixstep_example(folder program hash) checks that the folder's scene and log pass the sync test and end on their
# golden hash.
function(fixstep_example name program hash)
    add_test(NAME examples.${name}
        COMMAND ${program} sync-test scene.toml --inputs inputs.csv --window 2 --json
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${name})
    set_tests_properties(examples.${name} PROPERTIES PASS_REGULAR_EXPRESSION "\"ok\": ?true.*\"hash\": ?\"${hash}\"")
endfunction()

foreach(game arena ctf fighter grapple)
    add_library(example_${game}_game STATIC ${game}/game.cpp)
    fixstep_configure(example_${game}_game)
    target_link_libraries(example_${game}_game PUBLIC fixstep::sim)
    add_executable(example_${game} ${game}/main.cpp)
    fixstep_configure(example_${game})
    target_link_libraries(example_${game} PRIVATE example_${game}_game fixstep::cli)
endforeach()

fixstep_example(arena example_arena 1e801bc9827993ef)
fixstep_example(boat fixstep 95ddf8a2bf41b2d7)
fixstep_example(car fixstep 8fb38d54020d70b6)
fixstep_example(barrels fixstep b1ad645f5fd23b24)
fixstep_example(courtyard fixstep ec63655650082e38)
fixstep_example(ctf example_ctf a68c0cc848b302fb)
fixstep_example(deathmatch fixstep 628eade3765b5481)
fixstep_example(fighter example_fighter 10443cad68050b70)
fixstep_example(grapple example_grapple 9e6d5b093eeae425)
fixstep_example(missile fixstep 145ccb5edddb8e3e)
fixstep_example(mobius fixstep 4b751bd9bbe8977e)
fixstep_example(plane fixstep 63680ed340b11ba8)
fixstep_example(planet fixstep 4b67f71bad93fc30)
fixstep_example(room fixstep 5a6cf0baec1ed032)

add_test(NAME examples.ctf_has_a_capture
    COMMAND example_ctf run scene.toml --inputs inputs.csv --json WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/ctf)
set_tests_properties(examples.ctf_has_a_capture PROPERTIES PASS_REGULAR_EXPRESSION "\"points\": [1-9]")

foreach(game arena fighter)
    add_test(NAME examples.${game}_holds_on_bad_networks
        COMMAND example_${game} netsim scene.toml --inputs inputs.csv --ticks 480 --matches 6
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${game})
endforeach()

add_executable(example_kill_cam arena/kill_cam.cpp)
fixstep_configure(example_kill_cam)
target_link_libraries(example_kill_cam PRIVATE example_arena_game fixstep::replay fixstep::scene)
add_test(NAME examples.kill_cam COMMAND example_kill_cam ${CMAKE_CURRENT_SOURCE_DIR}/arena/scene.toml)
set_tests_properties(examples.kill_cam PROPERTIES PASS_REGULAR_EXPRESSION "kill cam at tick [0-9]+: (ash|elm) dies")

# The generated files are committed, so that the examples run without a build step. This checks that they are current.
foreach(maker meshes soldier)
    add_executable(example_${maker} ${maker}.cpp)
    fixstep_configure(example_${maker})
    add_test(NAME examples.${maker} COMMAND example_${maker} ${CMAKE_CURRENT_BINARY_DIR})
    set_tests_properties(examples.${maker} PROPERTIES FIXTURES_SETUP meshes)
endforeach()
target_link_libraries(example_meshes PRIVATE fixstep::core)
target_link_libraries(example_soldier PRIVATE fixstep::workloads)
foreach(level mobius/level.obj room/level.obj deathmatch/soldier.glb)
    add_test(NAME examples.${level}
        COMMAND ${CMAKE_COMMAND} -E compare_files ${CMAKE_CURRENT_SOURCE_DIR}/${level} ${CMAKE_CURRENT_BINARY_DIR}/${level})
    set_tests_properties(examples.${level} PROPERTIES FIXTURES_REQUIRED meshes)
endforeach()

add_executable(example_embed embed/main.cpp)
fixstep_configure(example_embed)
target_link_libraries(example_embed PRIVATE fixstep::replay fixstep::scene)
add_test(NAME examples.embed COMMAND example_embed ${CMAKE_CURRENT_SOURCE_DIR}/embed/scene.toml)
set_tests_properties(examples.embed PROPERTIES PASS_REGULAR_EXPRESSION "hero has 16 points\nsync test passed")

add_executable(example_loop loop/main.cpp)
fixstep_configure(example_loop)
target_link_libraries(example_loop PRIVATE fixstep::sim)
add_test(NAME examples.loop COMMAND example_loop)
set_tests_properties(examples.loop PROPERTIES PASS_REGULAR_EXPRESSION "landed at x = [1-9].*\nhash ")

if(UNIX)
    add_test(NAME examples.farm COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/farm/test $<TARGET_FILE:fixstep>)
endif()

if(UNIX AND FIXSTEP_WITH_UDP)
    add_executable(example_online online/main.cpp)
    fixstep_configure(example_online)
    target_link_libraries(example_online PRIVATE fixstep::net)
    add_test(NAME examples.online
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/online/test $<TARGET_FILE:example_online> $<TARGET_FILE:fixstep>)
endif()

# At 6 m/s, less the 0.88 m that it takes to get up to speed, two seconds pass eleven coins.
enable_language(C)
add_executable(example_coins c/main.c)
set_target_properties(example_coins PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
if(NOT MSVC)
    target_compile_options(example_coins PRIVATE -Wall -Wextra -Wpedantic $<$<BOOL:${FIXSTEP_WARNINGS_AS_ERRORS}>:-Werror>)
endif()
target_link_libraries(example_coins PRIVATE fixstep::c)
add_test(NAME examples.c COMMAND example_coins)
set_tests_properties(examples.c PROPERTIES PASS_REGULAR_EXPRESSION "hero has 11 coins\nthe replay verifies")
