fixstep_library(io INTERNAL src/files.cpp)
fixstep_use_exceptions(fixstep_io)
target_link_libraries(fixstep_io PUBLIC fixstep::core)
fixstep_headers(fixstep_io PRIVATE utf8.h libutfcpp-dev)
