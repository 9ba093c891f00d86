find_package(GTest REQUIRED)
include(GoogleTest)

# fixstep_tests(name SOURCES files... LIBRARIES targets...) makes the program name_tests and gives its tests to CTest.
function(fixstep_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_executable(${name}_tests ${arg_SOURCES})
    fixstep_configure(${name}_tests)
    target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    # The tests' own code takes far longer to optimise than to run.
    target_compile_options(${name}_tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
    target_link_libraries(${name}_tests PRIVATE ${arg_LIBRARIES} GTest::gmock GTest::gtest_main)
    if(NOT FIXSTEP_UNITY_BUILD)
        target_precompile_headers(${name}_tests PRIVATE <gmock/gmock.h> <gtest/gtest.h>)
    endif()
    # The linker keeps the first copy that it meets of an inline function. Were that the tests' unoptimised one, the
    # simulation would run at half its speed under the sanitizers.
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT BUILD_SHARED_LIBS AND "fixstep::sim" IN_LIST arg_LIBRARIES)
        target_link_options(${name}_tests PRIVATE
            LINKER:--whole-archive,$<TARGET_FILE:fixstep_sim>,$<TARGET_FILE:fixstep_core>,--no-whole-archive)
    endif()
    # Tests reach into the libraries that their own is built on, which a static link brings along.
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND BUILD_SHARED_LIBS)
        target_link_options(${name}_tests PRIVATE LINKER:--copy-dt-needed-entries)
    endif()
    gtest_discover_tests(${name}_tests TEST_PREFIX ${name}. DISCOVERY_TIMEOUT 60)
endfunction()

foreach(folder core sim scene replay net server viewer cli c bench corpus fuzz manual)
    add_subdirectory(${folder})
endforeach()
