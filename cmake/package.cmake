# What cpack makes: an archive, and on Debian or Ubuntu a .deb.
set(CPACK_GENERATOR TGZ)
if(EXISTS /etc/debian_version AND NOT CMAKE_CROSSCOMPILING)
    list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "The fixstep authors" CACHE STRING "The maintainer that the .deb names")
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_VERSION ${FIXSTEP_VERSION})
string(REPLACE "-" "~" CPACK_DEBIAN_PACKAGE_VERSION ${FIXSTEP_VERSION})

# A package without the older engines could not verify older replays, so making one builds them.
if(TARGET fixstep)
    file(CONFIGURE OUTPUT build-engines.cmake CONTENT [[
execute_process(COMMAND "@PROJECT_SOURCE_DIR@/scripts/engines" "@PROJECT_BINARY_DIR@/engines" COMMAND_ERROR_IS_FATAL ANY)
]] @ONLY)
    set(CPACK_INSTALL_SCRIPTS ${PROJECT_BINARY_DIR}/build-engines.cmake)
endif()

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "C++ libraries, a command that runs scenes and verifies replays, and examples.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

# The command needs none of these; a game that is built against the libraries does.
set(for_building libfixmath-dev)
if(NOT BUILD_SHARED_LIBS)
    get_property(linked GLOBAL PROPERTY FIXSTEP_DEBIAN_PACKAGES)
    list(APPEND for_building ${linked})
    if(TARGET fixstep_scene)
        list(APPEND for_building libsodium-dev libstb-dev libtomlplusplus-dev)
    endif()
    if(TARGET fixstep_viewer)
        list(APPEND for_building zlib1g-dev)
    endif()
endif()
list(REMOVE_DUPLICATES for_building)
list(JOIN for_building ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS)

include(CPack)
