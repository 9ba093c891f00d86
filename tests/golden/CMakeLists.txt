# It needs no library but our own, so that it can be cross-compiled.
add_executable(fixstep_golden golden.cpp)
fixstep_configure(fixstep_golden)
target_include_directories(fixstep_golden PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(fixstep_golden PRIVATE fixstep::replay fixstep::workloads)

add_test(NAME golden.hashes COMMAND fixstep_golden ${CMAKE_CURRENT_SOURCE_DIR}/hashes.txt)
