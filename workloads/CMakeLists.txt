fixstep_library(workloads INTERNAL
    src/animated_crowd.cpp
    src/arena.cpp
    src/army.cpp
    src/battle.cpp
    src/crowd.cpp
    src/figure.cpp
    src/heaps.cpp
    src/pile.cpp
    src/rays.cpp
    src/stairs.cpp
    src/swarm.cpp
    src/workloads.cpp
    src/yard.cpp)
target_link_libraries(fixstep_workloads PUBLIC fixstep::sim)
fixstep_optimise(fixstep_workloads 2)
