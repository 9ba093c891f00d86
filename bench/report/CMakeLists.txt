# It needs no library, so that the tests can have it without the benchmarks.
add_library(fixstep_bench_report STATIC chart.cpp results.cpp tables.cpp)
fixstep_configure(fixstep_bench_report)
target_include_directories(fixstep_bench_report PUBLIC ..)
# Nothing here is timed, and it takes long to optimise.
target_compile_options(fixstep_bench_report PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
