cmake_minimum_required(VERSION 3.22)
project(embed LANGUAGES CXX)

find_package(fixstep REQUIRED COMPONENTS replay scene)

add_executable(embed main.cpp)
target_link_libraries(embed PRIVATE fixstep::replay fixstep::scene)
