find_library(FIXSTEP_MPFR mpfr REQUIRED)
find_library(FIXSTEP_XXHASH xxhash REQUIRED)
fixstep_tests(core
    SOURCES arithmetic_test.cpp geometry_test.cpp math_test.cpp random_test.cpp tables_test.cpp
    LIBRARIES fixstep::core ${FIXSTEP_MPFR} ${FIXSTEP_XXHASH})
fixstep_headers(core_tests PRIVATE mpfr.h libmpfr-dev)

# declaration_test(name definition [message]) expects declaration.cpp to be refused with the message, or to compile.
function(declaration_test name definition)
    add_test(NAME core.Declaration.${name}
        COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -Wall -Wextra -Werror -fsyntax-only -D${definition} -I${PROJECT_SOURCE_DIR}/core/include
            -idirafter ${FIXSTEP_PATH_libfixmath_fix16_h} ${CMAKE_CURRENT_SOURCE_DIR}/declaration.cpp)
    if(ARGN)
        set_tests_properties(core.Declaration.${name} PROPERTIES PASS_REGULAR_EXPRESSION "error: static.assert.*${ARGN}")
    endif()
endfunction()

if(NOT MSVC)
    declaration_test(AcceptsAPlainStruct FIELD=fixstep::Key)
    declaration_test(RefusesPadding FIELD=bool "have no gaps.*GapAfter<&Subject::second, fixstep::Padding<7>")
    declaration_test(RefusesAnUnlistedField UNLISTED "must list every field")
    declaration_test(RefusesFieldsOutOfOrder SWAPPED "must list every field in order")
    declaration_test(RefusesAPointer FIELD=int* "cannot be a pointer")
    declaration_test(RefusesAFloat FIELD=double "cannot be a pointer, a float")
    # With 32 bits, size_t is std::uint32_t.
    if(CMAKE_SIZEOF_VOID_P EQUAL 8)
        declaration_test(RefusesASizeT FIELD=std::size_t "a size_t")
    endif()
endif()
