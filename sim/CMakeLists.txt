fixstep_library(sim
    src/attachments/attachments.cpp
    src/attachments/loading.cpp
    src/collision/cast.cpp
    src/collision/level.cpp
    src/collision/mesh.cpp
    src/collision/moving_tree.cpp
    src/collision/nearest.cpp
    src/collision/queries.cpp
    src/collision/separation_box.cpp
    src/collision/separation_round.cpp
    src/collision/solid.cpp
    src/collision/tree.cpp
    src/collision/triggers.cpp
    src/collision/volumes.cpp
    src/collision/walk.cpp
    src/collision/walk_avx2.cpp
    src/gravity/fields.cpp
    src/gravity/shapes.cpp
    src/movement/camera.cpp
    src/movement/capsule.cpp
    src/movement/character_tick.cpp
    src/movement/characters.cpp
    src/movement/footing.cpp
    src/movement/modes.cpp
    src/movement/orientation.cpp
    src/movement/riding.cpp
    src/movement/routes.cpp
    src/movement/slider.cpp
    src/movement/steps.cpp
    src/movement/swimming.cpp
    src/movers/drift.cpp
    src/movers/kinds.cpp
    src/movers/movers.cpp
    src/movers/pushing.cpp
    src/movers/spline.cpp
    src/projectiles/aiming.cpp
    src/projectiles/flight.cpp
    src/projectiles/meetings.cpp
    src/projectiles/projectiles.cpp
    src/projectiles/sticking.cpp
    src/world/baked_scene.cpp
    src/world/builder.cpp
    src/world/entities.cpp
    src/world/freeze.cpp
    src/world/inputs.cpp
    src/world/inspect.cpp
    src/world/rules.cpp
    src/world/scene.cpp
    src/world/scene_check.cpp
    src/world/schema.cpp
    src/world/snapshot.cpp
    src/world/standard.cpp
    src/world/state_check.cpp
    src/world/world.cpp)
target_include_directories(fixstep_sim PRIVATE src)
target_link_libraries(fixstep_sim PUBLIC fixstep::core)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
    fixstep_headers(fixstep_sim PRIVATE hwy/highway.h libhwy-dev)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
    # Left alone, GCC clears each small struct with "rep stos" and loads pairs of Fixed that it has just stored singly.
    # Both stall, and together they cost a ray a tenth of its time.
    target_compile_options(fixstep_sim PRIVATE -fno-tree-slp-vectorize
        -mmemset-strategy=unrolled_loop:512:noalign,libcall:-1:noalign)
endif()
