// Draws a match from the player's point of view, with its HUD.
import { Renderer } from '../page/render/renderer.js';
import { byId } from '../page/ui/dom.js';
import { Hud, isDead } from './hud.js';
import { weaponInView } from './props.js';
import { heroName } from './scores.js';
/** @import { Vector3 } from 'three' */
/** @import { StartingGate } from './props.js' */
/** @import { AnyMatch } from './scores.js' */

/** The third-person camera's yaw and pitch in radians, and its distance in metres. */
const thirdPersonView = [0, 0.3, 5];
/** How far that camera stays from a wall, in metres. */
const wallGap = 0.3;

export class Screen {
    isThirdPerson = false;
    #canvas = /** @type {HTMLCanvasElement} */ (byId('picture', HTMLCanvasElement).cloneNode());
    #renderer;
    #match;
    #gate;

    /**
     * It takes the place of the screen before, on a canvas of its own, so that the other level's buffers are freed.
     * @param {AnyMatch} match
     * @param {StartingGate} [gate]
     */
    constructor(match, gate) {
        const level = match.stage.level();
        level.drawables.push(...(gate?.drawables ?? []));
        const renderer = Renderer.on(this.#canvas, level);
        if (!renderer) throw new Error('this browser has no WebGL, or has it switched off');
        Object.assign(renderer.rig, { mode: 'follow', view: thirdPersonView });
        renderer.rig.clearance = (from, to) => this.#clearance(from, to);
        byId('picture', HTMLCanvasElement).replaceWith(this.#canvas);
        this.#renderer = renderer;
        this.#match = match;
        this.#gate = gate;
        this.hud = new Hud(match);
    }

    /**
     * The camera comes in at a wall. To cut the wall away, as the viewer does, would show what is behind it.
     * @param {Vector3} from
     * @param {Vector3} to
     */
    #clearance(from, to) {
        const { world, hero = 0n } = this.#match;
        const filter = {
            ignore: world.bits('seated.vehicle', hero) ?? hero,
            ignoredChannels: ['character', 'projectile'],
        };
        const way = to.clone().sub(from);
        const hit = world.raycast([from.x, from.y, from.z], [way.x, way.y, way.z], filter);
        return hit ? Math.max(0.02, hit.fraction - wallGap / way.length()) : 1;
    }

    draw() {
        const { world, hero, stage, share } = this.#match;
        const [frame, subject] = [stage.frame(share), heroName(this.#match) ?? ''];
        const own = frame.drawables.find(({ name }) => name === subject);
        this.hud.update(own && this.#gate?.remarkAt(own.position));
        const isFirstPerson = !this.isThirdPerson && !isDead(world, hero);
        if (isFirstPerson && hero && own && world.weaponInHand(hero)) {
            const carried = world.read('inventory', hero)?.carried.map((weapon) => world.name(weapon)) ?? [];
            const sinceShot = (world.tick + share - this.hud.firedAt) / world.rules.tickRate;
            frame.drawables = [
                ...frame.drawables.filter(({ name }) => !carried.includes(name)),
                weaponInView(own, sinceShot),
            ];
        }
        this.#renderer.rig.mode = !own ? 'overview' : isFirstPerson ? 'eyes' : 'follow';
        this.#renderer.draw(frame, { subject, trails: false, gravity: false, cutaway: !own, silhouettes: false });
    }

    free() {
        this.#canvas.getContext('webgl')?.getExtension('WEBGL_lose_context')?.loseContext();
    }
}
