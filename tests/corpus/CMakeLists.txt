fixstep_tests(corpus SOURCES corpus_test.cpp own_types_test.cpp
    LIBRARIES fixstep::cli fixstep::io fixstep::replay fixstep::scene)
target_include_directories(corpus_tests PRIVATE ${PROJECT_SOURCE_DIR}/replay/src)

add_executable(fixstep_corpus EXCLUDE_FROM_ALL store.cpp)
fixstep_configure(fixstep_corpus)
target_link_libraries(fixstep_corpus PRIVATE fixstep::io fixstep::replay fixstep::scene)

foreach(target corpus_tests fixstep_corpus)
    target_compile_definitions(${target} PRIVATE FIXSTEP_CORPUS="${CMAKE_CURRENT_SOURCE_DIR}")
endforeach()
