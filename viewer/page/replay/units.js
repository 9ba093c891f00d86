// The units of the standard game's fields. Field tables do not declare them, so they go by name.

/** @type {[RegExp, string][]} The first that matches "table.path", less indices and any axis, gives the unit. */
const unitPatterns = [
    [/^joint\.(position|limits|rest)$/, 'm or °'],
    [/^joint\.motor_speed$/, 'm/s or °/s'],
    [/^joint\.motor_force$/, 'N or N·m'],
    [/^joint\.break_torque$/, 'N·m'],
    [/^(joint\.break_force|thruster\.force)$/, 'N'],
    [/^joint_state\.first_length$/, 'm'],
    [/^(joint|car)\.frequency$/, 'Hz'],
    [/^animation\.(playing\.time|states\.states\.fade)$/, 's'],
    [/^animation\./, ''],
    [/^(spin\.degrees|controls\.(turn|look)|recoil\.recovery)$|\.(turn|up|steering|pitch|roll|yaw)_rate$/, '°/s'],
    [/\.(yaw|pitch|m(in|ax)_pitch|max_slope|cone|twist|fov|spread|arc|steering(_angle)?|stall_angle)$/, '°'],
    [/^recoil\.(kick|limit|climb)$|^(bot\.inaccuracy|plane\.incidence)$/, '°'],
    [/^(velocity\.linear|water\.current|health\.safe_fall)$|^(?!modifiers).*[._]speed$/, 'm/s'],
    [/^gravity\.strength$|\.(acceleration|braking|coasting)$/, 'm/s²'],
    [/[._](position|point|points|anchor|origin|radius|height|size|width|range|reach|distance|ballast)$/, 'm'],
    [/\.(stood_at|heard_at|sight|hearing|within|travel|max_drop|max_jump)$/, 'm'],
    [/\.(interval|reload|delay|reaction|memory|protection|switch_time|coyote_time|jump_buffer|max_lag)$/, 's'],
    [/\.(round_delay|regeneration_delay)$/, 's'],
    [/\.mass$/, 'kg'],
    [/[._]density$/, 'kg/m³'],
];

/** The tables that the patterns are for. In a game's own, a name such as "speed" may mean anything. */
const tablesWithUnits = new Set(
    `ammo animation boat body bot car character collider controls explosive gravity hazard health hitboxes inventory
    joint joint_state ladder limb limbs match navigation orders parent pickup plane projectile radial_force ragdoll
    recoil respawn route seat senses skeleton sockets spin thruster trajectory transform velocity water
    weapon`.split(/\s+/),
);

/**
 * Returns a field's unit, or "" if it has none or it is not known.
 * @param {string} table Such as "character.tuning".
 * @param {string} path Such as "position.x", or "position.length".
 * @param {string} kind Of the field's leaf.
 */
export function unitOf(table, path, kind) {
    if (kind === 'ticks') return 'ticks';
    const owner = table.replace(/\.tuning$/, '');
    if ((kind !== 'fixed' && kind !== 'axis') || !tablesWithUnits.has(owner.split('.')[0])) return '';
    const name = `${owner}.${path.replace(/\[\d+\]|\.([xyz]|length)$/g, '')}`;
    return unitPatterns.find(([pattern]) => pattern.test(name))?.[1] ?? '';
}
