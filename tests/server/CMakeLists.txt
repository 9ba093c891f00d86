fixstep_tests(server SOURCES server_test.cpp LIBRARIES fixstep::server)
