# Installs every library that fixstep_library has made, and the command, with the files that CMake and pkg-config read.
# None of those holds an absolute path, so the tree may be moved.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/fixstep)
get_property(libraries GLOBAL PROPERTY FIXSTEP_LIBRARIES)

# Lets an installed file in `folder` find the shared libraries, wherever the prefix is.
function(fixstep_find_libraries_from target folder)
    if(BUILD_SHARED_LIBS AND NOT DEFINED CMAKE_INSTALL_RPATH)
        file(RELATIVE_PATH way ${folder} ${CMAKE_INSTALL_FULL_LIBDIR})
        set_target_properties(${target} PROPERTIES INSTALL_RPATH "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/${way}")
    endif()
endfunction()

# Writes fixstep-name.pc from what the target links. A static library's own needs are its user's too.
function(fixstep_install_pkg_config name)
    get_target_property(linked fixstep_${name} INTERFACE_LINK_LIBRARIES)
    string(REGEX MATCHALL "fixstep::[a-z0-9_]+" requires "${linked}")
    list(FILTER requires EXCLUDE REGEX "::external_")
    list(TRANSFORM requires REPLACE "::" "-")
    list(JOIN requires " " requires)

    set(flags -lfixstep_${name})
    if(NOT BUILD_SHARED_LIBS)
        get_property(externals TARGET fixstep_${name} PROPERTY FIXSTEP_EXTERNALS)
        list(TRANSFORM externals PREPEND -l)
        list(APPEND flags ${externals})
    endif()
    if(linked MATCHES "Threads::Threads")
        list(APPEND flags -pthread)
    endif()
    list(JOIN flags " " flags)

    set(folder ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
    file(RELATIVE_PATH to_headers ${folder} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
    configure_file(cmake/fixstep.pc.in pkgconfig/fixstep-${name}.pc @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/pkgconfig/fixstep-${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

# All that installing needs, without the tests and the examples.
add_custom_target(fixstep_installable)

set(externals)
foreach(name IN LISTS libraries)
    add_dependencies(fixstep_installable fixstep_${name})
    get_property(own_externals TARGET fixstep_${name} PROPERTY FIXSTEP_EXTERNALS)
    list(APPEND externals ${own_externals})
    get_target_property(headers fixstep_${name} FIXSTEP_PUBLIC_HEADERS)
    if(headers)
        install(DIRECTORY ${headers}/ TYPE INCLUDE)
    endif()
    fixstep_find_libraries_from(fixstep_${name} ${CMAKE_INSTALL_FULL_LIBDIR})
    install(TARGETS fixstep_${name} EXPORT fixstep INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    fixstep_install_pkg_config(${name})
endforeach()

if(TARGET fixstep_plugin)
    add_dependencies(fixstep_installable fixstep_plugin)
endif()
if(TARGET fixstep)
    add_dependencies(fixstep_installable fixstep)
    fixstep_find_libraries_from(fixstep ${CMAKE_INSTALL_FULL_BINDIR})
    install(TARGETS fixstep)
    # The programs of older rules, as far as scripts/engines has built them.
    install(DIRECTORY ${PROJECT_BINARY_DIR}/engines DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/fixstep
        USE_SOURCE_PERMISSIONS OPTIONAL)
    # The scenes, to have something to run. Those with code of their own come with it.
    install(DIRECTORY examples DESTINATION ${CMAKE_INSTALL_DATADIR}/fixstep
        REGEX "/examples/(CMakeLists\\.txt|meshes\\.cpp|soldier\\.cpp)$" EXCLUDE)
endif()
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/fixstep RENAME copyright)

install(EXPORT fixstep NAMESPACE fixstep:: FILE fixstep-targets.cmake DESTINATION ${package_folder})
configure_file(cmake/fixstep-config.cmake.in package/fixstep-config.cmake @ONLY)
write_basic_package_version_file(${PROJECT_BINARY_DIR}/package/fixstep-config-version.cmake
    COMPATIBILITY AnyNewerVersion)
install(DIRECTORY ${PROJECT_BINARY_DIR}/package/ DESTINATION ${package_folder})

if(PROJECT_IS_TOP_LEVEL)
    include(cmake/package.cmake)
endif()
