# The plugin for FIXSTEP_ZIG_TARGET, by Zig's clang, which brings each system's headers and a static C++ library.
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES FIXSTEP_ZIG_TARGET FIXSTEP_ZIG)
find_program(FIXSTEP_ZIG zig HINTS ${CMAKE_CURRENT_LIST_DIR}/../../build/tools/zig/bin REQUIRED)

string(REGEX MATCH "^[^-]+" CMAKE_SYSTEM_PROCESSOR ${FIXSTEP_ZIG_TARGET})
if(FIXSTEP_ZIG_TARGET MATCHES "windows")
    set(CMAKE_SYSTEM_NAME Windows)
    set(CMAKE_RC_COMPILER ${FIXSTEP_ZIG})
elseif(FIXSTEP_ZIG_TARGET MATCHES "macos")
    set(CMAKE_SYSTEM_NAME Darwin)
    # CMake asks for one, and nothing here is installed.
    set(CMAKE_INSTALL_NAME_TOOL ${FIXSTEP_ZIG})
else()
    set(CMAKE_SYSTEM_NAME Linux)
endif()

set(CMAKE_C_COMPILER ${FIXSTEP_ZIG} cc -target ${FIXSTEP_ZIG_TARGET})
set(CMAKE_CXX_COMPILER ${FIXSTEP_ZIG} c++ -target ${FIXSTEP_ZIG_TARGET})
set(CMAKE_AR ${FIXSTEP_ZIG})
foreach(language C CXX)
    set(CMAKE_${language}_FLAGS_INIT "-g0 -fno-sanitize=all")
    set(CMAKE_${language}_CREATE_STATIC_LIBRARY "<CMAKE_COMMAND> -E rm -f <TARGET>" "<CMAKE_AR> ar qcs <TARGET> <OBJECTS>")
endforeach()
set(CMAKE_SHARED_LINKER_FLAGS_INIT -s)
