fixstep_tests(net
    SOURCES adaptive_test.cpp desync_test.cpp guards_test.cpp lag_test.cpp link_test.cpp netsim_test.cpp
        session_test.cpp slots_test.cpp udp_test.cpp
    LIBRARIES fixstep::net fixstep::workloads)
target_include_directories(net_tests PRIVATE
    ${PROJECT_SOURCE_DIR}/net/src ${PROJECT_SOURCE_DIR}/replay/src)
