find_package(ZLIB REQUIRED)
fixstep_tests(viewer SOURCES data_test.cpp debug_drawing_test.cpp LIBRARIES fixstep::viewer fixstep::scene ZLIB::ZLIB)
target_include_directories(viewer_tests PRIVATE ${PROJECT_SOURCE_DIR}/viewer/src)
