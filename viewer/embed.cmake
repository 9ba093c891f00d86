# Joins the page's parts and writes them as a C++ file. Run with -P, given PAGE (the folder), SCRIPTS (in the order in
# which they need each other), THREE, THREE_LICENCE and OUTPUT. With MODULE, they go into that JavaScript file.
cmake_minimum_required(VERSION 3.22)

# The modules become one, so their names at the top level must differ. three.js is the global THREE.
foreach(script IN LISTS SCRIPTS)
    file(READ ${PAGE}/${script} text)
    string(REGEX REPLACE "\nimport [^;]*;" "" text "${text}")
    string(REPLACE "\nexport " "\n" text "${text}")
    string(APPEND program "${text}\n")
endforeach()

# Debian's copyright file covers more than the library; npm's LICENSE is the notice as it stands.
file(READ ${THREE_LICENCE} licence)
if(licence MATCHES "\nFiles: \\*\n(Copyright:[^\n]*)\n.*\nLicense: Expat(\n( [^\n]*\n)+)")
    string(REPLACE "\n .\n" "\n\n" licence "${CMAKE_MATCH_1}\n${CMAKE_MATCH_2}")
endif()

file(READ ${THREE} three)
file(READ ${PAGE}/style.css style)
file(READ ${PAGE}/page.html page)
string(CONFIGURE "${page}" page @ONLY)
if(MODULE)
    string(REGEX REPLACE "[\\`$]" "\\\\\\0" page "${page}")
    file(WRITE ${MODULE} "export default `${page}`;\n")
    # C++ has no empty array.
    set(page "\n")
endif()
file(WRITE ${OUTPUT}.html "${page}")

# MSVC takes no literal of more than 16,380 characters, and a list of numbers would be slow to compile.
set(piece_bytes 4000)
file(SIZE ${OUTPUT}.html size)
math(EXPR last "${size} - 1")
foreach(offset RANGE 0 ${last} ${piece_bytes})
    file(READ ${OUTPUT}.html piece OFFSET ${offset} LIMIT ${piece_bytes} HEX)
    string(REGEX REPLACE ".." "\\\\x\\0" piece "${piece}")
    string(APPEND pieces "        \"${piece}\"sv,\n")
endforeach()
file(WRITE ${OUTPUT} "// Made by viewer/embed.cmake.
#include <span>
#include <string_view>

namespace fixstep::viewer {

std::span<const std::string_view> page_opening() {
    using namespace std::string_view_literals;
    static constexpr std::string_view pieces[] = {
${pieces}    };
    return pieces;
}

}  // namespace fixstep::viewer
")
