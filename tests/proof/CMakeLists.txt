# Like the golden hashes, it needs no library but our own, so that it can be cross-compiled.
set(examples ${PROJECT_SOURCE_DIR}/examples)
add_executable(fixstep_proof exchange.cpp extensions.cpp hashes.cpp kit.cpp main.cpp
    ${examples}/arena/game.cpp ${examples}/ctf/game.cpp ${examples}/fighter/game.cpp ${examples}/grapple/game.cpp)
fixstep_configure(fixstep_proof)
target_include_directories(fixstep_proof PRIVATE ${examples})
target_link_libraries(fixstep_proof PRIVATE fixstep::io fixstep::replay fixstep::workloads)

if(EMSCRIPTEN)
    # They read and write the host's files.
    target_link_options(fixstep_proof PRIVATE -sNODERAWFS -sEXIT_RUNTIME)
    target_link_options(fixstep_golden PRIVATE -sNODERAWFS -sEXIT_RUNTIME)
endif()

# For scripts/prove: the words that start the program, one on each line.
set(command ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:fixstep_proof>)
list(JOIN command "\n" command)
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/fixstep_proof-$<CONFIG>.command CONTENT "${command}\n")
