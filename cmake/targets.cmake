# With CMAKE_UNITY_BUILD, the sources that a target has in one folder are compiled as one, since most of a small file's
# time goes into its headers. A file named *_avx2.cpp is left out: its target pragmas and macros must reach no other.
function(fixstep_group_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources EXCLUDE REGEX "_avx2\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# The language, the warnings and the unity groups that all of the project's own code is built with.
function(fixstep_configure target)
    fixstep_group_by_folder(${target})
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
    if(MSVC)
        target_compile_options(${target} PUBLIC /Zc:preprocessor PRIVATE /W4)
        return()
    endif()
    # Designated initialisers leave fields at their defaults on purpose.
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast
        -Wno-missing-field-initializers)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # GCC 12 warns, wrongly, on "text" + std::string.
        target_compile_options(${target} PRIVATE -Wno-restrict)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # With this pass, GCC 12 deletes stores that a lambda reads through a captured reference. Without the flag,
        # the s390x preset's rays all miss.
        target_compile_options(${target} PRIVATE -fno-ipa-modref)
    endif()
    if(FIXSTEP_WARNINGS_AS_ERRORS)
        target_compile_options(${target} PRIVATE -Werror)
    endif()
endfunction()

# fixstep_library(name sources...) makes fixstep::name, with its public headers in include/.
function(fixstep_library name)
    add_library(fixstep_${name} ${ARGN})
    add_library(fixstep::${name} ALIAS fixstep_${name})
    target_include_directories(fixstep_${name} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
    fixstep_configure(fixstep_${name})
endfunction()

# fixstep_headers(target scope header package) finds a library of which only the headers are used, so that a cross
# build can take them from the host.
function(fixstep_headers target scope header package)
    string(MAKE_C_IDENTIFIER "FIXSTEP_PATH_${header}" variable)
    find_path(${variable} ${header} CMAKE_FIND_ROOT_PATH_BOTH PATHS /usr/include PATH_SUFFIXES utf8cpp)
    if(NOT ${variable})
        message(FATAL_ERROR "${header} was not found. On Debian or Ubuntu, install ${package}.")
    endif()
    target_include_directories(${target} SYSTEM ${scope} $<BUILD_INTERFACE:${${variable}}>)
endfunction()

# fixstep_link(target library header package option) links an optional library, and tells the code by `option`.
function(fixstep_link target library header package option)
    if(NOT ${option})
        return()
    endif()
    find_library(FIXSTEP_LIBRARY_${library} ${library})
    if(NOT FIXSTEP_LIBRARY_${library})
        message(FATAL_ERROR "${library} was not found. On Debian or Ubuntu, install ${package}; or set ${option}=OFF.")
    endif()
    fixstep_headers(${target} PRIVATE ${header} ${package})
    target_link_libraries(${target} PRIVATE ${FIXSTEP_LIBRARY_${library}})
    target_compile_definitions(${target} PRIVATE ${option})
endfunction()
