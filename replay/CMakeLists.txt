fixstep_library(replay
    src/file/chunks.cpp
    src/file/head.cpp
    src/file/reader.cpp
    src/file/recorder.cpp
    src/log/csv.cpp
    src/log/header.cpp
    src/log/input_log.cpp
    src/log/json_value.cpp
    src/log/notation.cpp
    src/log/payload.cpp
    src/log/values.cpp
    src/sync_test.cpp
    src/text/events.cpp
    src/text/json.cpp
    src/text/trace.cpp
    src/verify.cpp)
target_include_directories(fixstep_replay PRIVATE src)
target_link_libraries(fixstep_replay PUBLIC fixstep::sim PRIVATE fixstep::io)
fixstep_headers(fixstep_replay PRIVATE nlohmann/json.hpp nlohmann-json3-dev)
fixstep_headers(fixstep_replay PRIVATE utf8.h libutfcpp-dev)
