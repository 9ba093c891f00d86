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
    src/session/admission.cpp
    src/session/commands.cpp
    src/session/desync_detector.cpp
    src/session/guest.cpp
    src/session/hello.cpp
    src/session/host.cpp
    src/session/local_match.cpp
    src/session/messages.cpp
    src/session/offer.cpp
    src/session/relay.cpp
    src/session/session.cpp
    src/session/timing.cpp
    src/timeline/confirmed_playback.cpp
    src/timeline/entity_positions.cpp
    src/timeline/event_ledger.cpp
    src/timeline/pacer.cpp
    src/timeline/timeline.cpp)
if(FIXSTEP_WITH_UDP)
    target_sources(fixstep_net PRIVATE
        src/transport/dialler.cpp
        src/transport/dtls.cpp
        src/transport/dtls_listener.cpp
        src/transport/keys.cpp
        src/transport/router.cpp
        src/transport/socket.cpp
        src/transport/udp.cpp)
    fixstep_unity_group(fixstep_net net)
    # The system's headers for sockets, and their macros, reach no other file.
    set_source_files_properties(src/transport/socket.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_link_libraries(fixstep_net PRIVATE fixstep::io)
endif()
# It shares the code of inputs and files with replays, and looks into worlds as they do.
target_include_directories(fixstep_net PRIVATE src ${PROJECT_SOURCE_DIR}/replay/src)
target_link_libraries(fixstep_net PUBLIC fixstep::replay)
foreach(library mbedtls mbedx509 mbedcrypto)
    fixstep_link(fixstep_net ${library} mbedtls/ssl.h libmbedtls-dev FIXSTEP_WITH_UDP)
endforeach()
if(FIXSTEP_WITH_UDP AND WIN32)
    # After Mbed TLS, which needs them too when it is static.
    fixstep_external(fixstep_net ws2_32 ws2_32)
    fixstep_external(fixstep_net bcrypt bcrypt)
endif()
fixstep_optimise(fixstep_net 1)
