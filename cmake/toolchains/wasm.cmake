# WebAssembly by Emscripten, under Node.js.
find_program(FIXSTEP_EM_CONFIG em-config REQUIRED)
execute_process(COMMAND ${FIXSTEP_EM_CONFIG} EMSCRIPTEN_ROOT
    OUTPUT_VARIABLE emscripten_root OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set(CMAKE_CROSSCOMPILING_EMULATOR node)
include(${emscripten_root}/cmake/Modules/Platform/Emscripten.cmake)

# Debian's Emscripten looks for its own modules in Debian's folder, which a Node.js from elsewhere does not search.
set(CMAKE_CXX_LINKER_LAUNCHER ${CMAKE_COMMAND} -E env NODE_PATH=/usr/share/nodejs)
# Its loader would fetch() a separate .wasm by its path, which Node.js 18 and later refuse.
# Later versions have a stack of only 64 KiB by default.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-sSINGLE_FILE -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=5MB")
