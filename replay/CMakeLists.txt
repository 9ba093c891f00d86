find_package(Threads REQUIRED)

fixstep_library(replay
    src/file/chunks.cpp
    src/file/index.cpp
    src/file/packing.cpp
    src/file/preface.cpp
    src/file/recorder.cpp
    src/file/replay.cpp
    src/file/source.cpp
    src/file/tick_reader.cpp
    src/file/writer.cpp
    src/inputs/coder.cpp
    src/inputs/schema.cpp
    src/log/csv.cpp
    src/log/header.cpp
    src/log/input_log.cpp
    src/log/json_value.cpp
    src/log/notation.cpp
    src/log/payload.cpp
    src/log/values.cpp
    src/play/cut.cpp
    src/play/diff.cpp
    src/play/playback.cpp
    src/play/recent_past.cpp
    src/play/resume.cpp
    src/play/sync_test.cpp
    src/play/verification.cpp
    src/play/verify.cpp
    src/text/dump.cpp
    src/text/events.cpp
    src/text/input_csv.cpp
    src/text/json.cpp
    src/text/row_json.cpp
    src/text/trace.cpp)
target_include_directories(fixstep_replay PRIVATE src)
target_link_libraries(fixstep_replay PUBLIC fixstep::sim PRIVATE fixstep::io Threads::Threads)
fixstep_use_exceptions(fixstep_replay)
fixstep_headers(fixstep_replay PRIVATE nlohmann/json.hpp nlohmann-json3-dev)
fixstep_link(fixstep_replay zstd zstd.h libzstd-dev FIXSTEP_WITH_ZSTD)
fixstep_optimise(fixstep_replay 1)
