find_package(ZLIB REQUIRED)
fixstep_tests(viewer SOURCES data_test.cpp LIBRARIES fixstep::viewer ZLIB::ZLIB)
target_include_directories(viewer_tests PRIVATE ${PROJECT_SOURCE_DIR}/viewer/src)
