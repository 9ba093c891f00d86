if(NOT EMSCRIPTEN)
    return()
endif()

set(package ${PROJECT_BINARY_DIR}/npm)
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/src src/*)
foreach(script IN LISTS scripts)
    configure_file(src/${script} ${package}/${script} COPYONLY)
endforeach()
configure_file(package.json ${package}/package.json COPYONLY)
configure_file(${PROJECT_SOURCE_DIR}/LICENSE ${package}/LICENSE COPYONLY)

# fixstep_module(target file runtime functions...) links the C interface. The linker drops what those don't need.
function(fixstep_module target file runtime)
    add_executable(${target} EXCLUDE_FROM_ALL $<TARGET_OBJECTS:fixstep_c>)
    set_target_properties(${target} PROPERTIES OUTPUT_NAME ${file} RUNTIME_OUTPUT_DIRECTORY ${package} LINKER_LANGUAGE CXX)
    target_link_libraries(${target} PRIVATE fixstep::c)
    if(EMSCRIPTEN_VERSION VERSION_GREATER_EQUAL 4)
        string(APPEND runtime ,HEAPU8)
    endif()
    list(JOIN ARGN ",_" functions)
    # Node.js has all that the loader for the web uses, while the loader for Node.js is no ES module.
    target_link_options(${target} PRIVATE
        --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sASSERTIONS=0 -sALLOW_TABLE_GROWTH -sWASM_BIGINT
        -sEXPORTED_RUNTIME_METHODS=${runtime} -sEXPORTED_FUNCTIONS=_malloc,_free,_${functions})
endfunction()

set(functions ${FIXSTEP_C_FUNCTIONS})
list(FILTER functions EXCLUDE REGEX "^fxs_(udp_.*|jobs_.*|rules_load|replay_open)$")
fixstep_module(fixstep_wasm engine addFunction ${functions})
target_link_options(fixstep_wasm PRIVATE -sFILESYSTEM=0)

set(functions ${FIXSTEP_C_FUNCTIONS})
list(FILTER functions INCLUDE REGEX "^fxs_(error|bytes_.*|game_.*|rules_load|rules_bake)$")
fixstep_module(fixstep_wasm_loader loader FS ${functions})
target_link_options(fixstep_wasm_loader PRIVATE -sFORCE_FILESYSTEM)
add_dependencies(fixstep_wasm fixstep_wasm_loader)
