# It needs none of the benchmarks' libraries, so that the tests can have it alone.
add_library(fixstep_bench_report STATIC chart.cpp results.cpp tables.cpp)
fixstep_configure(fixstep_bench_report)
target_include_directories(fixstep_bench_report PUBLIC ..)
# Nothing here is timed, and it takes long to optimise.
target_compile_options(fixstep_bench_report PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
target_link_libraries(fixstep_bench_report PUBLIC fixstep::core)
