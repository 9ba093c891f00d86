// The platform fighter of game.cpp, in TypeScript. It gives the same hashes, so each plays the other's replays and matches.
import { Game, fixedMath, type Entity, type Vec3, type World } from 'fixstep';

/** On both fighters of a blow, which hang in the air for a moment before the victim flies. */
interface HitStop {
    left: number;
    /** The velocity to go on with. */
    launch: Vec3;
}

/** The stick is as on the screen: right is along +X. A fighter turns round at once. */
function faceTheStick(world: World): void {
    for (const fighter of world.entities('character')) {
        if (!world.isEnabled('controls', fighter)) continue;
        const stick = world.read('controls', fighter)!.right;
        const [facing] = fixedMath.rotate(world.read('transform', fighter)!.rotation, [1, 0, 0]);
        const turn = fixedMath.multiply(stick, facing) < 0 ? 180 * world.rules.tickRate : 0;
        world.write('controls', fighter, { turn, forward: Math.abs(stick), right: 0 });
    }
}

function freeze(world: World, fighter: Entity, stop: HitStop): void {
    world.write('hit_stop', fighter, { ...stop });
    world.enable('character', fighter, false);
    world.enable('controls', fighter, false);
}

function knockBack(world: World): void {
    const xOf = (fighter: Entity): number => world.read('transform', fighter)!.position[0];
    for (const { entity, source, amount, weapon_prefab } of world.rows('event', 'damage')) {
        if (weapon_prefab === undefined || world.read('dead', entity)) continue;
        const { max, current } = world.read('health', entity)!;
        const speed = 4 + fixedMath.divide(max - current, 6);
        const left = 2 + Math.floor(amount / 3);
        freeze(world, entity, {
            left,
            launch: fixedMath.scale([xOf(entity) > xOf(source) ? 0.8 : -0.8, 0, 0.6], speed),
        });
        if (!world.read('hit_stop', source))
            freeze(world, source, { left, launch: world.read('velocity', source)!.linear });
    }
}

function thaw(world: World): void {
    for (const fighter of world.entities('hit_stop')) {
        const { left, launch }: HitStop = world.read('hit_stop', fighter);
        world.write('hit_stop', fighter, { left: left - 1 });
        if (left > 0 || world.read('dead', fighter)) continue;
        world.write('velocity', fighter, { linear: launch });
        world.enable('character', fighter);
        world.enable('controls', fighter);
        world.remove('hit_stop', fighter);
    }
}

export function fighterGame(): Game {
    return new Game('fighter', '1.0')
        .declare('component', 'hit_stop', { left: 'ticks', launch: 'vec3' })
        .systemBefore('controls', 'thaw', thaw)
        .system('input', 'face_the_stick', faceTheStick)
        .system('damage', 'knock_back', knockBack);
}
