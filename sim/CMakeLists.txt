fixstep_library(sim
    src/animation/advance.cpp
    src/animation/animation_checks.cpp
    src/animation/blend.cpp
    src/animation/joint_sockets.cpp
    src/animation/playing.cpp
    src/animation/poser.cpp
    src/characters/camera.cpp
    src/characters/capsule.cpp
    src/characters/character_tick.cpp
    src/characters/characters.cpp
    src/characters/climbing.cpp
    src/characters/footing.cpp
    src/characters/jumping.cpp
    src/characters/modes.cpp
    src/characters/orientation.cpp
    src/characters/parallel_moves.cpp
    src/characters/riding.cpp
    src/characters/routes.cpp
    src/characters/slider.cpp
    src/characters/steps.cpp
    src/characters/swimming.cpp
    src/coupling/characters_and_bodies.cpp
    src/coupling/drift.cpp
    src/coupling/movers_and_characters.cpp
    src/coupling/movers_and_solids.cpp
    src/coupling/overtaking.cpp
    src/coupling/riders.cpp
    src/ecs/baked_scene.cpp
    src/ecs/builder.cpp
    src/ecs/inputs.cpp
    src/ecs/inspect/compare.cpp
    src/ecs/inspect/glossary.cpp
    src/ecs/inspect/state_view.cpp
    src/ecs/inspect/stored_rows.cpp
    src/ecs/inspect/type_pool.cpp
    src/ecs/paths.cpp
    src/ecs/rules.cpp
    src/ecs/saved_state.cpp
    src/ecs/scene.cpp
    src/ecs/scene_check.cpp
    src/ecs/schema.cpp
    src/ecs/skeleton_bytes.cpp
    src/ecs/state_check.cpp
    src/ecs/thread_pool.cpp
    src/ecs/versions/conversion.cpp
    src/ecs/versions/first_release.cpp
    src/ecs/versions/later_names.cpp
    src/gameplay/acting/blades.cpp
    src/gameplay/acting/fallen.cpp
    src/gameplay/acting/ragdolls.cpp
    src/gameplay/acting/state_machines.cpp
    src/gameplay/agents/bots.cpp
    src/gameplay/agents/connections.cpp
    src/gameplay/agents/gunnery.cpp
    src/gameplay/agents/lines_of_sight.cpp
    src/gameplay/agents/senses.cpp
    src/gameplay/agents/sight.cpp
    src/gameplay/combat/ammo.cpp
    src/gameplay/combat/attributes.cpp
    src/gameplay/combat/deaths.cpp
    src/gameplay/combat/destructibles.cpp
    src/gameplay/combat/explosives.cpp
    src/gameplay/combat/health.cpp
    src/gameplay/combat/hitbox_loading.cpp
    src/gameplay/combat/hitbox_placer.cpp
    src/gameplay/combat/hitboxes.cpp
    src/gameplay/combat/inventory.cpp
    src/gameplay/combat/joining.cpp
    src/gameplay/combat/melee.cpp
    src/gameplay/combat/past_poses.cpp
    src/gameplay/combat/pickups.cpp
    src/gameplay/combat/radial.cpp
    src/gameplay/combat/respawn.cpp
    src/gameplay/combat/rounds.cpp
    src/gameplay/combat/scores.cpp
    src/gameplay/combat/sections.cpp
    src/gameplay/combat/shots.cpp
    src/gameplay/combat/weapons.cpp
    src/gameplay/navigation/avoidance.cpp
    src/gameplay/navigation/bake.cpp
    src/gameplay/navigation/columns.cpp
    src/gameplay/navigation/corners.cpp
    src/gameplay/navigation/cover.cpp
    src/gameplay/navigation/crowd.cpp
    src/gameplay/navigation/detours.cpp
    src/gameplay/navigation/drops.cpp
    src/gameplay/navigation/faces.cpp
    src/gameplay/navigation/floors.cpp
    src/gameplay/navigation/given_passages.cpp
    src/gameplay/navigation/journey.cpp
    src/gameplay/navigation/jumps.cpp
    src/gameplay/navigation/links.cpp
    src/gameplay/navigation/nav_mesh.cpp
    src/gameplay/navigation/nav_outline.cpp
    src/gameplay/navigation/navigation.cpp
    src/gameplay/navigation/obstacles.cpp
    src/gameplay/navigation/orders.cpp
    src/gameplay/navigation/packing.cpp
    src/gameplay/navigation/passages.cpp
    src/gameplay/navigation/search.cpp
    src/gameplay/navigation/steering.cpp
    src/gameplay/navigation/traffic.cpp
    src/gameplay/navigation/trial_walk.cpp
    src/gameplay/vehicles/boats.cpp
    src/gameplay/vehicles/cars.cpp
    src/gameplay/vehicles/control.cpp
    src/gameplay/vehicles/doors.cpp
    src/gameplay/vehicles/parking.cpp
    src/gameplay/vehicles/planes.cpp
    src/gameplay/vehicles/seats.cpp
    src/gameplay/vehicles/tyres.cpp
    src/gameplay/vehicles/vehicles.cpp
    src/geometry/box_pair.cpp
    src/geometry/cast.cpp
    src/geometry/collide.cpp
    src/geometry/collide_ground.cpp
    src/geometry/convex.cpp
    src/geometry/convex_pair.cpp
    src/geometry/convex_pair_clip.cpp
    src/geometry/convex_pair_rims.cpp
    src/geometry/heightfield.cpp
    src/geometry/hull.cpp
    src/geometry/level.cpp
    src/geometry/manifold.cpp
    src/geometry/mass_properties.cpp
    src/geometry/mesh.cpp
    src/geometry/moving_tree.cpp
    src/geometry/narrow_shape.cpp
    src/geometry/own_solids.cpp
    src/geometry/pieces.cpp
    src/geometry/planes.cpp
    src/geometry/rig.cpp
    src/geometry/rig_sampling.cpp
    src/geometry/root_grid.cpp
    src/geometry/rough_points.cpp
    src/geometry/rough_points_vector.cpp
    src/geometry/seams.cpp
    src/geometry/separation_box.cpp
    src/geometry/separation_convex.cpp
    src/geometry/separation_round.cpp
    src/geometry/solid.cpp
    src/geometry/traversal.cpp
    src/geometry/traversal_vector.cpp
    src/geometry/tree.cpp
    src/motion/attachment_loading.cpp
    src/motion/attachments.cpp
    src/motion/gravity.cpp
    src/motion/gravity_shapes.cpp
    src/motion/homing.cpp
    src/motion/owners.cpp
    src/motion/water.cpp
    src/movers/kinds.cpp
    src/movers/movers.cpp
    src/movers/spline.cpp
    src/physics/activation.cpp
    src/physics/batch.cpp
    src/physics/batch_vector.cpp
    src/physics/bodies.cpp
    src/physics/buoyancy.cpp
    src/physics/colouring.cpp
    src/physics/contact_points.cpp
    src/physics/contact_rows.cpp
    src/physics/contacts.cpp
    src/physics/energy.cpp
    src/physics/fast_turns.cpp
    src/physics/forces.cpp
    src/physics/free_rotation.cpp
    src/physics/islands.cpp
    src/physics/joint_batches.cpp
    src/physics/joints.cpp
    src/physics/jolts.cpp
    src/physics/load_bearing.cpp
    src/physics/manifold_reuse.cpp
    src/physics/narrow_phase.cpp
    src/physics/pairs.cpp
    src/physics/sleep.cpp
    src/physics/solver.cpp
    src/physics/solver_body.cpp
    src/physics/supports.cpp
    src/projectiles/aiming.cpp
    src/projectiles/clearance.cpp
    src/projectiles/coasting.cpp
    src/projectiles/collisions.cpp
    src/projectiles/flight.cpp
    src/projectiles/projectiles.cpp
    src/projectiles/sticking.cpp
    src/standard.cpp
    src/world/broad_phase.cpp
    src/world/changes.cpp
    src/world/colliders.cpp
    src/world/entities.cpp
    src/world/freeze.cpp
    src/world/inspect.cpp
    src/world/lineage.cpp
    src/world/nearest.cpp
    src/world/pieces.cpp
    src/world/queries.cpp
    src/world/saves/first_snapshots.cpp
    src/world/saves/scene_outline.cpp
    src/world/saves/snapshot_file.cpp
    src/world/saves/upgrade.cpp
    src/world/skeletons.cpp
    src/world/snapshot.cpp
    src/world/spawning.cpp
    src/world/triggers.cpp
    src/world/volumes.cpp
    src/world/world.cpp)
fixstep_unity_group(fixstep_sim world src/ecs src/world)
fixstep_unity_group(fixstep_sim physics src/geometry src/physics src/coupling)
fixstep_unity_group(fixstep_sim motion src/motion src/animation src/characters src/movers src/projectiles)
target_include_directories(fixstep_sim PRIVATE src)
find_package(Threads REQUIRED)
target_link_libraries(fixstep_sim PUBLIC fixstep::core PRIVATE Threads::Threads)
if(EMSCRIPTEN OR (NOT MSVC AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64|aarch64|ARM64|arm64"))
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
    # These passes take a tenth of GCC's time, and do next to nothing for a tick.
    target_compile_options(fixstep_sim PRIVATE
        -fno-schedule-insns2 -fno-gcse -fno-rerun-cse-after-loop -fno-cse-follow-jumps)
    # GCC does not promise to keep this one.
    set(copy_by_words -mtune-ctrl=^sse_unaligned_load_optimal)
    include(CheckCXXCompilerFlag)
    check_cxx_compiler_flag(${copy_by_words} FIXSTEP_CAN_COPY_BY_WORDS)
    if(FIXSTEP_CAN_COPY_BY_WORDS)
        target_compile_options(fixstep_sim PRIVATE ${copy_by_words})
    endif()
endif()
# All that -O3 does for a tick is to unroll the loops over axes and lanes.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    fixstep_optimise(fixstep_sim 2)
    # At -O2, GCC also leaves calls to the small functions of vectors, which cost a tick about 5%.
    target_compile_options(fixstep_sim PRIVATE $<$<CONFIG:Release>:-fpeel-loops --param=max-inline-insns-auto=40
        --param=max-inline-insns-single=200 --param=inline-unit-growth=60>)
endif()
