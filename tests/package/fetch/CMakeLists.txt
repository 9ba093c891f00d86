# A game that knows of fixstep only a git URL.
cmake_minimum_required(VERSION 3.22)
project(game LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(fixstep GIT_REPOSITORY ${URL} GIT_TAG main)
FetchContent_MakeAvailable(fixstep)

add_executable(loop ${fixstep_SOURCE_DIR}/examples/loop/main.cpp)
target_link_libraries(loop PRIVATE fixstep::sim)
