fixstep_library(server
    src/metrics.cpp
    src/room.cpp
    src/room_list.cpp
    src/server.cpp
    src/web_listener.cpp)
# It is built on the transports and the sessions of net, and writes results as replays do.
target_include_directories(fixstep_server PRIVATE src ${PROJECT_SOURCE_DIR}/net/src ${PROJECT_SOURCE_DIR}/replay/src)
target_link_libraries(fixstep_server PUBLIC fixstep::net PRIVATE fixstep::io)
fixstep_use_exceptions(fixstep_server)
foreach(library mbedtls mbedx509 mbedcrypto)
    fixstep_link(fixstep_server ${library} mbedtls/ssl.h libmbedtls-dev FIXSTEP_WITH_UDP)
endforeach()
fixstep_link(fixstep_server websockets libwebsockets.h libwebsockets-dev FIXSTEP_BUILD_SERVER)
fixstep_optimise(fixstep_server g)
