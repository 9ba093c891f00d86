fixstep_library(net
    src/desync/explain.cpp
    src/desync/history.cpp
    src/desync/probe.cpp
    src/desync/report.cpp
    src/link/link.cpp
    src/link/streams.cpp
    src/netsim/assess.cpp
    src/netsim/faults.cpp
    src/netsim/trial.cpp
    src/session/guest.cpp
    src/session/host.cpp
    src/session/desync_detector.cpp
    src/session/messages.cpp
    src/session/offer.cpp
    src/session/local_match.cpp
    src/session/relay.cpp
    src/session/session.cpp
    src/timeline/entity_positions.cpp
    src/timeline/event_ledger.cpp
    src/timeline/pacer.cpp
    src/timeline/timeline.cpp)
if(FIXSTEP_WITH_ENET)
    target_sources(fixstep_net PRIVATE src/udp/udp.cpp)
    fixstep_unity_group(fixstep_net net)
endif()
# It shares the code of inputs and files with replays, and looks into worlds as they do.
target_include_directories(fixstep_net PRIVATE src ${PROJECT_SOURCE_DIR}/replay/src)
target_link_libraries(fixstep_net PUBLIC fixstep::replay)
fixstep_link(fixstep_net enet enet/enet.h libenet-dev FIXSTEP_WITH_ENET)
fixstep_optimise(fixstep_net 1)
