// Carries a session's packets to a server and back, over a WebSocket.
/** @import { Inputs } from './inputs.js' */
/** @import { Session } from './session.js' */

/** Bytes that may wait to be sent. Further packets are dropped, and the session sends their bytes again. */
const mostWaiting = 1 << 17;

export class WebSocketTransport {
    /** Called after each packet. Timers all but stop in a hidden tab, so advance from here too. */
    onPacket = () => {};
    #session;
    #socket;

    /**
     * @param {string} url Such as "wss://example.com:7778".
     * @param {Session} session One that joins. Close the transport before you free that.
     */
    constructor(url, session) {
        this.#session = session;
        this.#socket = new WebSocket(url, 'fixstep');
        this.#socket.binaryType = 'arraybuffer';
        this.#socket.onclose = () => session.disconnect(0);
        this.#socket.onmessage = ({ data }) => {
            if (!(data instanceof ArrayBuffer)) return;
            session.receive(performance.now(), 0, new Uint8Array(data));
            this.onPacket();
        };
    }

    /**
     * Advances the session, and sends its packets.
     * @param {(tick: number, inputs: Inputs) => void} [play] As for the session's own `advance`.
     */
    advance(play) {
        for (const { bytes } of this.#session.advance(performance.now(), play)) {
            if (this.#socket.readyState === WebSocket.OPEN && this.#socket.bufferedAmount < mostWaiting)
                this.#socket.send(bytes);
        }
    }

    close() {
        this.#socket.onclose = this.#socket.onmessage = null;
        this.#socket.close();
    }
}
