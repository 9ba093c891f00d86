fixstep_library(io src/files.cpp)
target_link_libraries(fixstep_io PUBLIC fixstep::core)
fixstep_headers(fixstep_io PRIVATE utf8.h libutfcpp-dev)
