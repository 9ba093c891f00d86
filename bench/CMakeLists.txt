find_package(benchmark REQUIRED)

add_library(fixstep_bench_machine STATIC machine.cpp)
fixstep_configure(fixstep_bench_machine)
target_include_directories(fixstep_bench_machine PUBLIC .)
target_link_libraries(fixstep_bench_machine PUBLIC fixstep::workloads)
string(STRIP "${CMAKE_CXX_FLAGS}" flags)
target_compile_definitions(fixstep_bench_machine PRIVATE
    "FIXSTEP_BENCH_BUILD=\"${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}, $<CONFIG>$<$<BOOL:${flags}>: ${flags}>\""
    FIXSTEP_BENCH_PROCESSOR="${CMAKE_SYSTEM_PROCESSOR}" FIXSTEP_BENCH_SYSTEM="${CMAKE_SYSTEM_NAME}")

add_executable(fixstep_bench
    animation.cpp army.cpp growth.cpp main.cpp memory.cpp numbers.cpp quality.cpp replays.cpp rounds.cpp scaling.cpp
    scenes.cpp snapshots.cpp)
fixstep_configure(fixstep_bench)
target_link_libraries(fixstep_bench PRIVATE fixstep_bench_machine fixstep_bench_report fixstep::replay benchmark::benchmark)

set(deathmatch FIXSTEP_DEATHMATCH="${PROJECT_SOURCE_DIR}/examples/deathmatch/scene.toml")
find_path(FIXSTEP_PATH_CALLGRIND valgrind/callgrind.h)
if(FIXSTEP_PATH_CALLGRIND)
    add_executable(fixstep_instructions instructions.cpp)
    fixstep_configure(fixstep_instructions)
    target_include_directories(fixstep_instructions SYSTEM PRIVATE ${FIXSTEP_PATH_CALLGRIND})
    target_compile_definitions(fixstep_instructions PRIVATE ${deathmatch})
    target_link_libraries(fixstep_instructions PRIVATE fixstep_bench_machine fixstep::scene)
endif()

if(TARGET fixstep::server AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_executable(fixstep_bench_server server/guests.cpp server/main.cpp)
    fixstep_configure(fixstep_bench_server)
    fixstep_optimise(fixstep_bench_server 1)
    target_compile_definitions(fixstep_bench_server PRIVATE ${deathmatch})
    target_link_libraries(fixstep_bench_server PRIVATE fixstep::scene fixstep::server)
endif()

# fixstep_peer(name sources...) makes the library fixstep_bench_name, and defines FIXSTEP_BENCH_NAME for the suite.
# Each peer has its own, so that the flags that it asks for (Jolt: AVX2 throughout) reach no other code.
function(fixstep_peer name)
    string(TOUPPER ${name} upper)
    add_library(fixstep_bench_${name} STATIC ${ARGN})
    fixstep_configure(fixstep_bench_${name})
    target_include_directories(fixstep_bench_${name} PRIVATE .)
    target_compile_definitions(fixstep_bench_${name} PRIVATE NDEBUG INTERFACE FIXSTEP_BENCH_${upper})
    target_link_libraries(fixstep_bench_${name} PRIVATE fixstep::workloads)
    target_link_libraries(fixstep_bench PRIVATE fixstep_bench_${name})
endfunction()

find_package(Jolt CONFIG QUIET)
if(Jolt_FOUND)
    # Jolt's package turns on profiling and debug drawing by the consumer's build type, whatever its own library has.
    # We link its Distribution build, which has neither.
    get_target_property(jolt_definitions Jolt::Jolt INTERFACE_COMPILE_DEFINITIONS)
    string(REGEX REPLACE "\\$<\\$<CONFIG:[^>]*>:[^>]*>" "" jolt_definitions "${jolt_definitions}")
    set_target_properties(Jolt::Jolt PROPERTIES INTERFACE_COMPILE_DEFINITIONS "${jolt_definitions}")

    fixstep_peer(jolt
        jolt/arena.cpp jolt/characters.cpp jolt/crowd.cpp jolt/heaps.cpp jolt/pile.cpp jolt/rays.cpp jolt/swarm.cpp
        jolt/world.cpp)
    target_compile_options(fixstep_bench_jolt PRIVATE -fno-rtti)
    target_link_libraries(fixstep_bench_jolt PRIVATE Jolt::Jolt)
else()
    message(STATUS "Jolt was not found, so the benchmarks will run without it")
endif()

find_package(Bullet QUIET)
if(BULLET_FOUND)
    fixstep_peer(bullet
        bullet/arena.cpp bullet/characters.cpp bullet/crowd.cpp bullet/heaps.cpp bullet/pile.cpp bullet/rays.cpp
        bullet/swarm.cpp bullet/world.cpp)
    target_include_directories(fixstep_bench_bullet SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
    target_link_libraries(fixstep_bench_bullet PRIVATE ${BULLET_LIBRARIES})
else()
    message(STATUS "Bullet was not found, so the benchmarks will run without it")
endif()
