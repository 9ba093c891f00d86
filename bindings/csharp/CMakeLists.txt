# One shared library with the C interface and all below it, linked from the objects of the static libraries.
get_property(libraries GLOBAL PROPERTY FIXSTEP_LIBRARIES)
foreach(name IN LISTS libraries)
    set_target_properties(fixstep_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
        # Otherwise no function with external linkage can be inlined into another.
        target_compile_options(fixstep_${name} PRIVATE -fno-semantic-interposition)
    endif()
endforeach()

add_library(fixstep_plugin SHARED $<TARGET_OBJECTS:fixstep_c>)
target_link_libraries(fixstep_plugin PRIVATE fixstep::c)
set_target_properties(fixstep_plugin PROPERTIES LINKER_LANGUAGE CXX WINDOWS_EXPORT_ALL_SYMBOLS ON)
if(WIN32)
    set_target_properties(fixstep_plugin PROPERTIES PREFIX "")
endif()

# Nothing else is exported, so that no symbol meets an engine's own copy of the same name.
if(APPLE)
    target_link_options(fixstep_plugin PRIVATE "LINKER:-exported_symbol,_fxs_*")
elseif(NOT MSVC)
    set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
    target_link_options(fixstep_plugin PRIVATE "LINKER:--version-script=${exports}")
    set_target_properties(fixstep_plugin PROPERTIES LINK_DEPENDS ${exports})
endif()

if(FIXSTEP_INSTALL)
    include(GNUInstallDirs)
    install(TARGETS fixstep_plugin)
    install(DIRECTORY Fixstep DESTINATION ${CMAKE_INSTALL_DATADIR}/fixstep/csharp)
endif()
