# With FIXSTEP_UNITY_BUILD, groups of sources are compiled as one file, since most of a small file's time goes into its
# headers. A file named *_vector.cpp is left out: its target pragmas and macros must reach no other.
#
# fixstep_unity_group(target group [folder...]) makes a group of the target's sources in and below the folders, or of all.
function(fixstep_unity_group target group)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources EXCLUDE REGEX "_vector\\.cpp$")
    list(JOIN ARGN "|" folders)
    if(folders)
        list(FILTER sources INCLUDE REGEX "^(${folders})/")
    endif()
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
endfunction()

function(fixstep_group_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${FIXSTEP_UNITY_BUILD} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources EXCLUDE REGEX "_vector\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# fixstep_optimise(target level) lowers a release build's -O3, which takes nearly twice as long to compile as -O1.
# In WebAssembly, what is below level 2 is built for size.
function(fixstep_optimise target level)
    if(EMSCRIPTEN AND NOT level STREQUAL 2)
        # Emscripten turns inlining off for size, and the linker may then take these slow copies of inline functions.
        target_compile_options(${target} PRIVATE -sINLINING_LIMIT=0)
        set(level z)
    endif()
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O${level}>)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND level STREQUAL 1)
        # Jump threading takes a twentieth of GCC's time for 2% fewer instructions, which only the tick needs.
        target_compile_options(${target} PRIVATE -fno-thread-jumps)
    endif()
endfunction()

# The language, the warnings and the unity groups that all of the project's own code is built with.
function(fixstep_configure target)
    fixstep_group_by_folder(${target})
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
    if(FIXSTEP_ASSERTIONS)
        target_compile_definitions(${target} PRIVATE FIXSTEP_ASSERTIONS)
    endif()
    if(MSVC)
        target_compile_options(${target} PUBLIC /Zc:preprocessor PRIVATE /W4 /utf-8 /bigobj)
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
        # Collecting its garbage from 128 MB on takes a tenth of GCC's time for a unity file.
        target_compile_options(${target} PRIVATE --param=ggc-min-heapsize=1048576)
    endif()
    if(EMSCRIPTEN)
        # Clang 14 lowers some of its own vectors of 64-bit lanes wrongly. Without these flags, `rubble` goes astray.
        target_compile_options(${target} PRIVATE -fno-vectorize -fno-slp-vectorize)
    endif()
    if(FIXSTEP_WARNINGS_AS_ERRORS)
        target_compile_options(${target} PRIVATE -Werror)
    endif()
endfunction()

# For code that catches what its dependencies throw, even where the game's own flags turn exceptions and RTTI off.
function(fixstep_use_exceptions target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /EHsc /GR)
    else()
        target_compile_options(${target} PRIVATE -fexceptions -frtti)
    endif()
    if(EMSCRIPTEN)
        target_link_options(${target} PUBLIC -fexceptions)
    endif()
endfunction()

# fixstep_library(name [INTERNAL] sources...) makes fixstep::name, with its headers in include/. install.cmake installs
# every such library, and the headers of those that are not INTERNAL. Headers in internal/ serve fixstep's other
# targets, and are never installed.
function(fixstep_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg INTERNAL "" "")
    set(target fixstep_${name})
    add_library(${target} ${arg_UNPARSED_ARGUMENTS})
    add_library(fixstep::${name} ALIAS ${target})
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
    if(IS_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/internal)
        target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/internal>)
    endif()
    fixstep_configure(${target})
    fixstep_unity_group(${target} ${name})
    # The C++ interface has templates and inline functions, so only a patch release keeps it binary compatible.
    set_target_properties(${target} PROPERTIES
        EXPORT_NAME ${name}
        VERSION ${PROJECT_VERSION}
        SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
        WINDOWS_EXPORT_ALL_SYMBOLS ON)
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
        # Otherwise, in position-independent code, no function that is exported can be inlined into another.
        target_compile_options(${target} PRIVATE -fno-semantic-interposition)
    endif()
    if(NOT arg_INTERNAL AND IS_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/include)
        set_property(TARGET ${target} PROPERTY FIXSTEP_PUBLIC_HEADERS ${CMAKE_CURRENT_SOURCE_DIR}/include)
    endif()
    set_property(GLOBAL APPEND PROPERTY FIXSTEP_LIBRARIES ${name})
endfunction()

# fixstep_headers(target scope header package) finds a library of which only the headers are used, so that a cross
# build can take them from the host.
function(fixstep_headers target scope header package)
    string(MAKE_C_IDENTIFIER "FIXSTEP_PATH_${header}" variable)
    find_path(${variable} ${header} CMAKE_FIND_ROOT_PATH_BOTH PATHS /usr/include)
    set(folder ${${variable}})
    if(NOT folder)
        message(FATAL_ERROR "${header} was not found. On Debian or Ubuntu, install ${package}.")
    endif()
    if(CMAKE_CROSSCOMPILING AND folder STREQUAL "/usr/include")
        # The host's C library is there too, and would hide the target's. So link to this library's headers alone.
        set(folder ${PROJECT_BINARY_DIR}/host_headers)
        file(MAKE_DIRECTORY ${folder})
        string(REGEX MATCH "^[^/.]+" stem ${header})
        file(GLOB entries RELATIVE /usr/include /usr/include/${stem} /usr/include/${stem}.h)
        foreach(entry IN LISTS entries)
            file(CREATE_LINK /usr/include/${entry} ${folder}/${entry} SYMBOLIC)
        endforeach()
    endif()
    target_include_directories(${target} SYSTEM ${scope} $<BUILD_INTERFACE:${folder}>)
endfunction()

# fixstep_external(target library item) links a file or a target that is not ours. The installed package holds no path
# of this machine: it looks for the library again, by its name.
function(fixstep_external target library item)
    target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:${item}> $<INSTALL_INTERFACE:fixstep::external_${library}>)
    set_property(TARGET ${target} APPEND PROPERTY FIXSTEP_EXTERNALS ${library})
endfunction()

# fixstep_needs(target library header package [advice]) links a library of the system's, or one of sources.cmake.
function(fixstep_needs target library header package)
    if(TARGET source_${library})
        target_link_libraries(${target} PRIVATE source_${library})
        return()
    endif()
    find_library(FIXSTEP_LIBRARY_${library} ${library})
    if(NOT FIXSTEP_LIBRARY_${library})
        message(FATAL_ERROR "${library} was not found. On Debian or Ubuntu, install ${package}${ARGV4}.")
    endif()
    fixstep_headers(${target} PRIVATE ${header} ${package})
    fixstep_external(${target} ${library} ${FIXSTEP_LIBRARY_${library}})
endfunction()

# fixstep_link(target library header package option) links an optional library, and tells the code by `option`.
function(fixstep_link target library header package option)
    if(${option})
        fixstep_needs(${target} ${library} ${header} ${package} ", or set ${option}=OFF")
        target_compile_definitions(${target} PRIVATE ${option})
        set_property(GLOBAL APPEND PROPERTY FIXSTEP_DEBIAN_PACKAGES ${package})
    endif()
endfunction()
