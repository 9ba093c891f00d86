if(NOT EMSCRIPTEN)
    return()
endif()

# The module exports the functions that the scripts name, so the linker drops the rest.
file(GLOB scripts CONFIGURE_DEPENDS src/*.js)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${scripts})
set(exports _malloc _free)
foreach(script IN LISTS scripts)
    file(READ ${script} text)
    string(REGEX MATCHALL "(attempt\\('|call\\('|make\\('|fill\\([a-zA-Z0-9]+, '|\\._fxs_)[a-z_]+" calls "${text}")
    list(TRANSFORM calls REPLACE "^(.*'|\\._fxs_)" "_fxs_")
    string(REGEX MATCHALL "(Handle|super)\\('[a-z]+" handles "${text}")
    list(TRANSFORM handles REPLACE "^.*'(.*)" "_fxs_\\1_free")
    list(APPEND exports ${calls} ${handles})
endforeach()
list(REMOVE_DUPLICATES exports)
list(JOIN exports "," exports)

set(package ${PROJECT_BINARY_DIR}/npm)
foreach(file IN LISTS scripts ITEMS package.json src/engine.d.ts ${PROJECT_SOURCE_DIR}/LICENSE)
    cmake_path(GET file FILENAME name)
    configure_file(${file} ${package}/${name} COPYONLY)
endforeach()

add_executable(fixstep_wasm EXCLUDE_FROM_ALL $<TARGET_OBJECTS:fixstep_c>)
set_target_properties(fixstep_wasm PROPERTIES OUTPUT_NAME engine RUNTIME_OUTPUT_DIRECTORY ${package} LINKER_LANGUAGE CXX)
target_link_libraries(fixstep_wasm PRIVATE fixstep::c)
# Node.js has all that the loader for the web uses, while the loader for Node.js is no ES module.
target_link_options(fixstep_wasm PRIVATE
    --no-entry -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web -sASSERTIONS=0 -sFILESYSTEM=0
    -sSINGLE_FILE -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH -sWASM_BIGINT
    -sEXPORTED_RUNTIME_METHODS=addFunction -sEXPORTED_FUNCTIONS=${exports})
