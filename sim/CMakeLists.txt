fixstep_library(sim
    src/agents/bots.cpp
    src/agents/gunnery.cpp
    src/agents/senses.cpp
    src/attachments/attachments.cpp
    src/attachments/loading.cpp
    src/collision/box_pair.cpp
    src/collision/bulk.cpp
    src/collision/cast.cpp
    src/collision/convex.cpp
    src/collision/hull.cpp
    src/collision/level.cpp
    src/collision/manifold.cpp
    src/collision/mesh.cpp
    src/collision/moving_tree.cpp
    src/collision/nearest.cpp
    src/collision/pieces.cpp
    src/collision/queries.cpp
    src/collision/root_grid.cpp
    src/collision/seams.cpp
    src/collision/separation_box.cpp
    src/collision/separation_convex.cpp
    src/collision/separation_round.cpp
    src/collision/solid.cpp
    src/collision/space.cpp
    src/collision/touch.cpp
    src/collision/touch_ground.cpp
    src/collision/tree.cpp
    src/collision/triggers.cpp
    src/collision/volumes.cpp
    src/collision/walk.cpp
    src/collision/walk_vector.cpp
    src/combat/ammo.cpp
    src/combat/attributes.cpp
    src/combat/deaths.cpp
    src/combat/destructibles.cpp
    src/combat/explosives.cpp
    src/combat/health.cpp
    src/combat/inventory.cpp
    src/combat/pickups.cpp
    src/combat/radial.cpp
    src/combat/respawn.cpp
    src/combat/scores.cpp
    src/combat/shots.cpp
    src/combat/weapons.cpp
    src/dynamics/batch.cpp
    src/dynamics/batch_vector.cpp
    src/dynamics/bodies.cpp
    src/dynamics/buoyancy.cpp
    src/dynamics/characters.cpp
    src/dynamics/colouring.cpp
    src/dynamics/contact_rows.cpp
    src/dynamics/contacts.cpp
    src/dynamics/enlist.cpp
    src/dynamics/forces.cpp
    src/dynamics/islands.cpp
    src/dynamics/joint_rows.cpp
    src/dynamics/joint_solver.cpp
    src/dynamics/joints.cpp
    src/dynamics/meeting.cpp
    src/dynamics/pairs.cpp
    src/dynamics/rigid.cpp
    src/dynamics/solver.cpp
    src/dynamics/waking.cpp
    src/gravity/fields.cpp
    src/gravity/shapes.cpp
    src/inspect/glossary.cpp
    src/inspect/inspect.cpp
    src/inspect/probe.cpp
    src/inspect/state_view.cpp
    src/inspect/stored_rows.cpp
    src/inspect/type_pool.cpp
    src/jobs/thread_pool.cpp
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
    src/movement/turns.cpp
    src/movers/drift.cpp
    src/movers/kinds.cpp
    src/movers/movers.cpp
    src/movers/pushing.cpp
    src/movers/spline.cpp
    src/navigation/avoidance.cpp
    src/navigation/bake.cpp
    src/navigation/columns.cpp
    src/navigation/corners.cpp
    src/navigation/crowd.cpp
    src/navigation/drops.cpp
    src/navigation/faces.cpp
    src/navigation/floors.cpp
    src/navigation/ground.cpp
    src/navigation/journey.cpp
    src/navigation/links.cpp
    src/navigation/navigation.cpp
    src/navigation/obstacles.cpp
    src/navigation/orders.cpp
    src/navigation/packing.cpp
    src/navigation/search.cpp
    src/navigation/steering.cpp
    src/projectiles/aiming.cpp
    src/projectiles/clearance.cpp
    src/projectiles/coasting.cpp
    src/projectiles/flight.cpp
    src/projectiles/meetings.cpp
    src/projectiles/projectiles.cpp
    src/projectiles/sticking.cpp
    src/vehicles/boats.cpp
    src/vehicles/cars.cpp
    src/vehicles/control.cpp
    src/vehicles/doors.cpp
    src/vehicles/parking.cpp
    src/vehicles/planes.cpp
    src/vehicles/seats.cpp
    src/vehicles/tyres.cpp
    src/vehicles/vehicles.cpp
    src/versions/conversion.cpp
    src/versions/first_release.cpp
    src/versions/first_snapshots.cpp
    src/versions/later_names.cpp
    src/versions/scene_outline.cpp
    src/versions/snapshot_file.cpp
    src/versions/upgrade.cpp
    src/world/baked_scene.cpp
    src/world/builder.cpp
    src/world/entities.cpp
    src/world/freeze.cpp
    src/world/inputs.cpp
    src/world/paths.cpp
    src/world/rules.cpp
    src/world/scene.cpp
    src/world/scene_check.cpp
    src/world/schema.cpp
    src/world/snapshot.cpp
    src/world/standard.cpp
    src/world/state_check.cpp
    src/world/world.cpp)
target_include_directories(fixstep_sim PRIVATE src)
find_package(Threads REQUIRED)
target_link_libraries(fixstep_sim PUBLIC fixstep::core PRIVATE Threads::Threads)
if(NOT MSVC AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64|aarch64|ARM64|arm64")
    fixstep_headers(fixstep_sim PRIVATE hwy/highway.h libhwy-dev)
endif()
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # On Windows, GCC spills AVX registers with aligned moves to a stack that it has not aligned (its bug 54412).
    target_compile_options(fixstep_sim PRIVATE -Wa,-muse-unaligned-vector-move)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
    # Left alone, GCC clears and copies structs with "rep" instructions, and loads in pairs the Fixed that it has just
    # stored singly. Both stall the processor.
    target_compile_options(fixstep_sim PRIVATE -fno-tree-slp-vectorize
        -mmemset-strategy=unrolled_loop:512:noalign,libcall:-1:noalign -mmemcpy-strategy=libcall:-1:noalign)
    # GCC does not promise to keep this one.
    set(copy_by_words -mtune-ctrl=^sse_unaligned_load_optimal)
    include(CheckCXXCompilerFlag)
    check_cxx_compiler_flag(${copy_by_words} FIXSTEP_CAN_COPY_BY_WORDS)
    if(FIXSTEP_CAN_COPY_BY_WORDS)
        target_compile_options(fixstep_sim PRIVATE ${copy_by_words})
    endif()
endif()
