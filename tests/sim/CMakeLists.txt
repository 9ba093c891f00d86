fixstep_tests(sim
    SOURCES
        animation/playing_test.cpp
        animation/poses_test.cpp
        characters/character_test.cpp
        characters/controls_test.cpp
        characters/modes_test.cpp
        characters/moves_test.cpp
        characters/steps_test.cpp
        characters/terrain_test.cpp
        ecs/determinism_test.cpp
        ecs/extension_test.cpp
        ecs/versions_test.cpp
        gameplay/added_components_test.cpp
        gameplay/blades_test.cpp
        gameplay/blasts_test.cpp
        gameplay/bots_test.cpp
        gameplay/connections_test.cpp
        gameplay/fair_play_test.cpp
        gameplay/getting_there_test.cpp
        gameplay/health_test.cpp
        gameplay/hits_test.cpp
        gameplay/inventory_test.cpp
        gameplay/lag_compensation_test.cpp
        gameplay/match_test.cpp
        gameplay/navigation_test.cpp
        gameplay/orders_test.cpp
        gameplay/passages_test.cpp
        gameplay/ragdolls_test.cpp
        gameplay/rounds_test.cpp
        gameplay/seats_test.cpp
        gameplay/senses_test.cpp
        gameplay/vehicles_test.cpp
        gameplay/weapons_test.cpp
        geometry/convex_pair_test.cpp
        geometry/heightfield_test.cpp
        geometry/narrow_phase_test.cpp
        geometry/reach_grid_test.cpp
        geometry/traversal_test.cpp
        motion/attachments_test.cpp
        motion/gravity_test.cpp
        movers/movers_test.cpp
        movers/platforms_test.cpp
        physics/bodies_test.cpp
        physics/contacts_test.cpp
        physics/forces_test.cpp
        physics/hard_cases_test.cpp
        physics/joints_test.cpp
        physics/sleep_test.cpp
        physics/stacks_test.cpp
        projectiles/projectiles_test.cpp
        world/caches_test.cpp
        world/modules_test.cpp
        world/own_tuning_test.cpp
        world/queries_test.cpp
        world/shortcuts_test.cpp
        world/threads_test.cpp
        world/triggers_test.cpp
        world/world_test.cpp
    LIBRARIES fixstep::workloads)
target_include_directories(sim_tests PRIVATE ${PROJECT_SOURCE_DIR}/sim/src)

# Alone, so that no other test brings in a later header.
fixstep_tests(later_names SOURCES ecs/later_names_test.cpp LIBRARIES fixstep::sim)
fixstep_tests(allocation SOURCES allocation_test.cpp LIBRARIES fixstep::workloads)
