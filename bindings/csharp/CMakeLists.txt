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
set_target_properties(fixstep_plugin PROPERTIES LINKER_LANGUAGE CXX)
if(WIN32)
    set_target_properties(fixstep_plugin PROPERTIES PREFIX "")
endif()

# Nothing else is exported, so that no symbol meets an engine's own copy of the same name.
if(WIN32)
    list(JOIN FIXSTEP_C_FUNCTIONS "\n" names)
    file(CONFIGURE OUTPUT exports.def CONTENT "EXPORTS\n${names}\n")
    target_sources(fixstep_plugin PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/exports.def)
elseif(APPLE AND FIXSTEP_ZIG_TARGET)
    # Zig's linker takes no list, so all is hidden but what the C headers declare.
    file(CONFIGURE OUTPUT exports.h
        CONTENT "#pragma GCC visibility push(default)\n#include <fixstep/fixstep.h>\n#pragma GCC visibility pop\n")
    target_compile_options(fixstep_c PRIVATE -include ${CMAKE_CURRENT_BINARY_DIR}/exports.h)
    list(TRANSFORM libraries PREPEND fixstep_)
    set_target_properties(${libraries} PROPERTIES CXX_VISIBILITY_PRESET hidden)
elseif(APPLE)
    file(CONFIGURE OUTPUT exports.txt CONTENT "_fxs_*\n")
    target_link_options(fixstep_plugin PRIVATE "LINKER:-exported_symbols_list,${CMAKE_CURRENT_BINARY_DIR}/exports.txt")
else()
    set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
    target_link_options(fixstep_plugin PRIVATE "-Wl,--version-script,${exports}")
    set_target_properties(fixstep_plugin PROPERTIES LINK_DEPENDS ${exports})
endif()

if(FIXSTEP_INSTALL)
    include(GNUInstallDirs)
    install(TARGETS fixstep_plugin)
    install(DIRECTORY Fixstep DESTINATION ${CMAKE_INSTALL_DATADIR}/fixstep/csharp)
endif()
