find_package(benchmark REQUIRED)
find_package(Jolt CONFIG QUIET)

add_executable(fixstep_bench numbers.cpp scenes.cpp)
fixstep_configure(fixstep_bench)
target_link_libraries(fixstep_bench PRIVATE fixstep::workloads benchmark::benchmark_main)

if(NOT Jolt_FOUND)
    message(STATUS "Jolt was not found, so the benchmarks will time fixstep alone")
    return()
endif()

# Jolt's package turns on profiling and debug drawing by the consumer's build type, whatever its own library has.
# We link its Distribution build, which has neither.
get_target_property(jolt_definitions Jolt::Jolt INTERFACE_COMPILE_DEFINITIONS)
string(REGEX REPLACE "\\$<\\$<CONFIG:[^>]*>:[^>]*>" "" jolt_definitions "${jolt_definitions}")
set_target_properties(Jolt::Jolt PROPERTIES INTERFACE_COMPILE_DEFINITIONS "${jolt_definitions}")

# A library of its own, so that the flags that Jolt asks for (AVX2 throughout) reach no other code.
add_library(fixstep_bench_jolt STATIC jolt/crowd.cpp jolt/rays.cpp jolt/swarm.cpp jolt/yard.cpp)
fixstep_configure(fixstep_bench_jolt)
target_include_directories(fixstep_bench_jolt PRIVATE .)
target_compile_definitions(fixstep_bench_jolt PRIVATE NDEBUG INTERFACE FIXSTEP_BENCH_JOLT)
target_compile_options(fixstep_bench_jolt PRIVATE -fno-rtti)
target_link_libraries(fixstep_bench_jolt PRIVATE fixstep::workloads Jolt::Jolt)
target_link_libraries(fixstep_bench PRIVATE fixstep_bench_jolt)
