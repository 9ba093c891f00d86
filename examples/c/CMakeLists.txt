cmake_minimum_required(VERSION 3.22)
# The static libraries are C++, so that is what links them.
project(coins LANGUAGES C CXX)

find_package(fixstep REQUIRED)

add_executable(coins main.c)
target_link_libraries(coins PRIVATE fixstep::c)
