// The HUD: the time left, the scores, the player's health and weapon, the kills, and what has become of the player.
import { byId, element, setChildren, setText } from '../page/ui/dom.js';
import { heroName, nameTag, showStandings, winnerText } from './scores.js';
/** @import { Entity, GameEvent, World } from 'fixstep' */
/** @import { AnyMatch } from './scores.js' */

/** How long each thing stays, in seconds of the match. */
const [feedSeconds, hitSeconds, hurtSeconds] = [5, 0.2, 0.5];
const mostFeedLines = 4;
/** The time left turns red below this many seconds. */
const shortTime = 10;

/**
 * @param {World} world
 * @param {Entity | undefined} hero
 */
export function isDead(world, hero) {
    return hero !== undefined && world.get('dead.since', hero) !== undefined;
}

/** @param {World} world */
function updateTime(world) {
    const match = world.read('match', 0, 'singleton');
    if (!match) return;
    const ticks = Number(match.round_start) + match.time_limit - world.tick;
    const seconds = Math.max(0, Math.ceil(ticks / world.rules.tickRate));
    const isTimed = match.time_limit > 0 && !match.between_rounds;
    const parts = [
        match.rounds === 1 ? '' : `Round ${match.round}`,
        isTimed ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}` : '',
    ];
    const plate = byId('time', HTMLElement);
    setText(plate, parts.filter(Boolean).join(' · '));
    plate.classList.toggle('short', isTimed && seconds <= shortTime);
}

/**
 * @param {World} world
 * @param {Entity | undefined} hero A living one.
 */
function updateStatus(world, hero) {
    const [health, armour] = hero ? [world.read('health', hero), world.read('armour', hero)] : [];
    const bars = [
        health && { label: 'Health', colour: health.current < 0.3 * health.max ? '#ff5d5d' : '#6fd648', ...health },
        armour && armour.current > 0 && { label: 'Armour', colour: '#4db8ff', ...armour },
    ].filter((bar) => !!bar);
    setChildren(byId('status', HTMLElement), bars, () =>
        bars.map(({ label, colour, current, max }) => {
            const bar = element('div', {}, `${label} `, element('b', {}, String(current)));
            bar.style.setProperty('--colour', colour);
            bar.style.setProperty('--share', `${(100 * current) / max}%`);
            return bar;
        }),
    );
}

/**
 * @param {World} world
 * @param {Entity | undefined} hero A living one.
 */
function updateWeapon(world, hero) {
    const weapon = hero && world.weaponInHand(hero);
    const name = weapon ? world.prefabOf(weapon) || world.name(weapon) : '';
    const ammo = weapon ? world.read('ammo', weapon) : undefined;
    const hint = ammo?.reloading
        ? 'Reloading'
        : ammo?.loaded === 0 && ammo.magazine > 0 && ammo.reserve > 0
          ? 'R reloads'
          : '';
    const rounds = !ammo ? [] : ammo.magazine > 0 ? [ammo.loaded, ` / ${ammo.reserve}`] : [ammo.reserve, ''];
    setChildren(byId('weapon', HTMLElement), [name, hint, rounds], () => [
        ...(name ? [element('div', {}, name)] : []),
        ...(ammo ? [element('div', {}, hint && `${hint} · `, element('b', {}, `${rounds[0]}`), `${rounds[1]}`)] : []),
    ]);
    byId('sight', HTMLElement).hidden = !weapon;
}

export class Hud {
    /** @type {GameEvent | undefined} The end of the match, once it has come. */
    ending;
    /** The tick at which the player last fired. */
    firedAt = -Infinity;
    #hitAt = -Infinity;
    #hurtAt = -Infinity;
    /** @type {GameEvent[]} The latest deaths of characters. */
    #deaths = [];
    /** @type {GameEvent | undefined} */
    #ownDeath;
    /** @type {GameEvent | undefined} */
    #roundEnding;
    #match;

    /** @param {AnyMatch} match */
    constructor(match) {
        this.#match = match;
    }

    #takeNews() {
        const [{ stage, world }, own] = [this.#match, heroName(this.#match)];
        const news = stage.news.splice(0);
        const scorers = news.some(({ type }) => type === 'died')
            ? world.standings().map(({ entity }) => world.name(entity))
            : [];
        for (const event of news) {
            const { type, tick, entity, source } = event;
            if (type === 'fired' && entity === own) this.firedAt = tick;
            if (type === 'damage' && entity === own) this.#hurtAt = tick;
            if (type === 'damage' && source === own && entity !== own) this.#hitAt = tick;
            if (type === 'died' && scorers.includes(String(entity))) this.#deaths.push(event);
            if (type === 'died' && entity === own) this.#ownDeath = event;
            if (type === 'round_ended') this.#roundEnding = event;
            if (type === 'match_ended') this.ending = event;
        }
    }

    #updateFeed() {
        const { tick, rules } = this.#match.world;
        this.#deaths = this.#deaths
            .filter((death) => tick - death.tick < feedSeconds * rules.tickRate)
            .slice(-mostFeedLines);
        setChildren(byId('feed', HTMLElement), this.#deaths, () =>
            this.#deaths.map(({ entity, source, weapon_prefab: weapon }) => {
                const victim = nameTag(this.#match, String(entity));
                const words =
                    source && source !== entity
                        ? [nameTag(this.#match, String(source)), ' killed ', victim]
                        : [victim, ' died'];
                return element('div', { className: 'plate' }, ...words, weapon ? ` · ${weapon}` : '');
            }),
        );
    }

    /** Returns a headline and a line below it, or nothing if there is nothing to announce. */
    #announcement() {
        const { world, hero } = this.#match;
        /** @param {number} ticks */
        const inSeconds = (ticks) => `${Math.max(1, Math.ceil(ticks / world.rules.tickRate))} s`;
        const match = world.read('match', 0, 'singleton');
        if (this.ending) return [winnerText(this.#match, this.ending), ''];
        if (match?.between_rounds && this.#roundEnding)
            return [
                winnerText(this.#match, this.#roundEnding),
                `The next round starts in ${inSeconds(match.delay_left)}`,
            ];
        const dead = hero && world.read('dead', hero);
        if (!hero || !dead) return undefined;
        if (!this.#ownDeath) return ['Joining', 'Waiting for a free spawn point'];
        const { source, entity, weapon_prefab: weapon, damage_type: damage } = this.#ownDeath;
        const cause = weapon || damage ? ` (${weapon ?? damage})` : '';
        const headline = !source ? 'You died' : source === entity ? 'You killed yourself' : `Killed by ${source}`;
        const delay = world.get('respawn.delay', hero);
        if (delay === undefined) return [headline + cause, 'Press Esc for the menu'];
        const left = world.ticksIn(delay) - dead.since;
        return [headline + cause, left >= 0 ? `Back in ${inSeconds(left)}` : 'Waiting for a free spawn point'];
    }

    /** @param {string[]} [remark] A headline and a line below it, shown if there is no other announcement. */
    update(remark) {
        const { world, hero } = this.#match;
        const living = isDead(world, hero) ? undefined : hero;
        byId('hud', HTMLElement).classList.toggle('over', this.#match.isOver);
        this.#takeNews();
        this.#updateFeed();
        updateTime(world);
        updateStatus(world, living);
        updateWeapon(world, living);
        showStandings(byId('scores', HTMLElement), this.#match, ['points']);
        const lines = this.#announcement() ?? remark;
        setChildren(byId('banner', HTMLElement), lines ?? [], () =>
            lines ? [element('b', {}, lines[0]), lines[1]] : [],
        );
        /** @param {number} tick */
        const secondsSince = (tick) => (world.tick - tick) / world.rules.tickRate;
        byId('sight', HTMLElement).classList.toggle('hit', secondsSince(this.#hitAt) < hitSeconds);
        byId('hurt', HTMLElement).style.opacity = String(Math.max(0, 1 - secondsSince(this.#hurtAt) / hurtSeconds));
        setText(byId('clock', HTMLElement), `Tick ${world.tick} ${world.hash()}`);
    }
}
