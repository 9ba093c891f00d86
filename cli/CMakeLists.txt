fixstep_library(cli
    src/bench.cpp
    src/check.cpp
    src/command_line.cpp
    src/console.cpp
    src/cut.cpp
    src/diff.cpp
    src/dump.cpp
    src/engines/engines.cpp
    src/engines/process.cpp
    src/explain.cpp
    src/export.cpp
    src/info.cpp
    src/match.cpp
    src/net_options.cpp
    src/netsim.cpp
    src/output_files.cpp
    src/parser.cpp
    src/phrases.cpp
    src/profile.cpp
    src/progress.cpp
    src/reference/keys.cpp
    src/reference/reference_page.cpp
    src/reference/scene_schema.cpp
    src/replay_files.cpp
    src/replay_options.cpp
    src/run.cpp
    src/schema.cpp
    src/scoreboard.cpp
    src/state_files.cpp
    src/sync_test.cpp
    src/verdicts.cpp
    src/verify.cpp
    src/view.cpp)
if(FIXSTEP_WITH_UDP)
    target_sources(fixstep_cli PRIVATE src/host.cpp src/join.cpp src/online.cpp src/signals.cpp)
    target_compile_definitions(fixstep_cli PRIVATE FIXSTEP_WITH_UDP)
endif()
if(TARGET fixstep::server)
    target_sources(fixstep_cli PRIVATE src/serve.cpp)
    target_compile_definitions(fixstep_cli PRIVATE FIXSTEP_BUILD_SERVER)
    target_link_libraries(fixstep_cli PRIVATE fixstep::server)
endif()
fixstep_unity_group(fixstep_cli cli)
fixstep_optimise(fixstep_cli g)
# CLI11 is slow to compile, and seldom needs to be.
set_source_files_properties(src/parser.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# The commands share the JSON writer, the simulated network and the catalogue of scene keys, which are not public.
target_include_directories(fixstep_cli PRIVATE
    src ${PROJECT_SOURCE_DIR}/replay/src ${PROJECT_SOURCE_DIR}/net/src ${PROJECT_SOURCE_DIR}/scene/src)
include(GNUInstallDirs)
file(RELATIVE_PATH way_to_libexec /${CMAKE_INSTALL_BINDIR} /${CMAKE_INSTALL_LIBEXECDIR})
target_compile_definitions(fixstep_cli PRIVATE
    FIXSTEP_VERSION="${FIXSTEP_VERSION}" FIXSTEP_WAY_TO_LIBEXEC="${way_to_libexec}")
target_link_libraries(fixstep_cli
    PUBLIC fixstep::sim
    PRIVATE fixstep::io fixstep::net fixstep::scene fixstep::viewer fixstep::workloads)
fixstep_use_exceptions(fixstep_cli)
fixstep_headers(fixstep_cli PRIVATE CLI/CLI.hpp libcli11-dev)

add_executable(fixstep src/main.cpp)
fixstep_configure(fixstep)
target_link_libraries(fixstep PRIVATE fixstep::cli)
