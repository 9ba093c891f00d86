cmake_minimum_required(VERSION 3.22)
project(loop LANGUAGES CXX)

find_package(fixstep REQUIRED)

add_executable(loop main.cpp)
target_link_libraries(loop PRIVATE fixstep::sim)
