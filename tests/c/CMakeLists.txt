fixstep_tests(c SOURCES match_test.cpp world_test.cpp LIBRARIES fixstep::c fixstep::sim)
