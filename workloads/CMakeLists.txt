fixstep_library(workloads src/crowd.cpp src/rays.cpp src/swarm.cpp src/workloads.cpp src/yard.cpp)
target_link_libraries(fixstep_workloads PUBLIC fixstep::sim)
