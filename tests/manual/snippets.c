/* The C of the manual, with what it takes to run. */
#include <fixstep/fixstep.h>

static void parallel_for(void* pool, uint32_t parts, fxs_task task, void* context) {
    (void)pool;
    while (parts > 0) task(context, --parts);
}

void run(uint32_t parts, fxs_task task, void* context, void* pool) {
    parallel_for(pool, parts, task, context); /* Calls task(context, part) for each part, and waits for all. */
}

fxs_world* world_on_four_threads(const fxs_rules* rules) {
    fxs_world* world = NULL;
    fxs_jobs* jobs;
    fxs_jobs_new(4, &jobs);
    fxs_world_new_with_jobs(rules, NULL, jobs, &world);
    fxs_jobs_free(jobs); /* The world keeps them. */
    return world;
}

fxs_status deal_damage(fxs_world* world, fxs_entity victim) {
    fxs_damage_row damage = fxs_damage_defaults();
    damage.victim = fxs_entity_to_field(victim);
    damage.amount = 30;
    return fxs_world_hurt(world, &damage);
}
