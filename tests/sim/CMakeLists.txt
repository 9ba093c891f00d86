fixstep_tests(sim
    SOURCES
        attachments_test.cpp
        blasts_test.cpp
        bodies_test.cpp
        bots_test.cpp
        health_test.cpp
        inventory_test.cpp
        match_test.cpp
        senses_test.cpp
        weapons_test.cpp
        character_test.cpp
        contacts_test.cpp
        forces_test.cpp
        joints_test.cpp
        stacks_test.cpp
        controls_test.cpp
        determinism_test.cpp
        extension_test.cpp
        gravity_test.cpp
        modes_test.cpp
        movers_test.cpp
        narrow_phase_test.cpp
        navigation_test.cpp
        orders_test.cpp
        projectiles_test.cpp
        queries_test.cpp
        seats_test.cpp
        shortcuts_test.cpp
        steps_test.cpp
        terrain_test.cpp
        threads_test.cpp
        triggers_test.cpp
        vehicles_test.cpp
        versions_test.cpp
        walk_test.cpp
        world_test.cpp
    LIBRARIES fixstep::sim)
target_include_directories(sim_tests PRIVATE ${PROJECT_SOURCE_DIR}/sim/src)

fixstep_tests(allocation SOURCES allocation_test.cpp LIBRARIES fixstep::sim)
