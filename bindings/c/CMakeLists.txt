fixstep_library(c
    src/basics.cpp
    src/description.cpp
    src/entities.cpp
    src/extensions.cpp
    src/fields.cpp
    src/game.cpp
    src/jobs.cpp
    src/level.cpp
    src/operations/math_operations.cpp
    src/operations/operation.cpp
    src/operations/world_operations.cpp
    src/replay.cpp
    src/rows.cpp
    src/scene.cpp
    src/session.cpp
    src/tools.cpp
    src/udp.cpp
    src/world.cpp)
fixstep_unity_group(fixstep_c c_operations src/operations)
fixstep_optimise(fixstep_c 1)
fixstep_use_exceptions(fixstep_c)
target_include_directories(fixstep_c PRIVATE ${PROJECT_SOURCE_DIR}/replay/src)
target_compile_definitions(fixstep_c PRIVATE
    FIXSTEP_VERSION="${FIXSTEP_VERSION}" $<$<BOOL:${FIXSTEP_WITH_UDP}>:FIXSTEP_WITH_UDP>)
target_link_libraries(fixstep_c PRIVATE fixstep::net fixstep::io)
if(TARGET fixstep::scene)
    target_compile_definitions(fixstep_c PRIVATE FIXSTEP_WITH_SCENE)
    target_link_libraries(fixstep_c PRIVATE fixstep::scene)
endif()
if(TARGET fixstep::viewer)
    target_compile_definitions(fixstep_c PRIVATE FIXSTEP_WITH_VIEWER)
    target_link_libraries(fixstep_c PRIVATE fixstep::viewer)
endif()

# For the plugin and the WebAssembly modules to export.
file(STRINGS functions.txt functions REGEX "^fxs_")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS functions.txt)
set(FIXSTEP_C_FUNCTIONS ${functions} PARENT_SCOPE)
