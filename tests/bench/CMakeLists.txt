fixstep_tests(bench SOURCES report_test.cpp LIBRARIES fixstep_bench_report)
