// What a call that fails throws.

export const statuses = /** @type {const} */ ([
    'ok',
    'absent',
    'full',
    'bad_argument',
    'bad_input',
    'refused',
    'unsupported',
    'no_memory',
]);

export class FixstepError extends Error {
    /**
     * @param {(typeof statuses)[number]} status
     * @param {string} message
     */
    constructor(status, message) {
        super(message);
        this.name = 'FixstepError';
        this.status = status;
    }
}
