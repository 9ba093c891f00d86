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

fixstep_example(arena example_arena 41899b7f8da186dd)
fixstep_example(boat fixstep 7cd1f1a59e4d84f1)
fixstep_example(car fixstep 168f15de3b2f5da7)
fixstep_example(barrels fixstep 7b5bab7d49d08321)
fixstep_example(courtyard fixstep 7762e1f3f1ab318e)
fixstep_example(ctf example_ctf 12f9a8c07b98d1ce)
fixstep_example(deathmatch fixstep 751fe6d062f492c7)
fixstep_example(fighter example_fighter c74082d783c23029)
fixstep_example(grapple example_grapple 878a3327bbf74595)
fixstep_example(missile fixstep a60a559cafc6a961)
fixstep_example(mobius fixstep 33163a7f522c0570)
fixstep_example(plane fixstep dbfaf13cf90df659)
fixstep_example(planet fixstep 93bdefbfa91ad20b)
fixstep_example(room fixstep 2b7ad70359b48bf2)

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
