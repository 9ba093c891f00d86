// The plots under the picture: one lane for each chosen field, over one range of ticks.
import { findField, sampleField, tablesOf } from '../replay/fields.js';
import { drawChart, rangeOfCurves } from './chart.js';
import { breakableName, byId, element, setText, wheelPixels } from './dom.js';
/** @import { Span } from './chart.js' */
/** @import { Plot, Session } from './session.js' */

const curveColours = ['#4db8ff', '#ff7df4'];
/** Zooming in stops at this many ticks. */
const leastPlotTicks = 8;

/**
 * Returns the two ends of a value axis, with as many digits as it takes to tell them apart.
 * @param {{low: number, high: number}} range
 */
function axisLabels({ low, high }) {
    for (let digits = 4; ; ++digits) {
        const labels = [high, low].map((value) => String(Number.isInteger(value) ? value : +value.toPrecision(digits)));
        if (low === high || labels[0] !== labels[1] || digits === 17) return labels;
    }
}

class Lane {
    #canvas = element('canvas');
    #cursor = element('i');
    #ends = [element('span'), element('span')];
    /** @type {string[]} */
    #words = [];
    #drawn = '';
    #readouts;
    #curves;
    #unit;
    #session;

    /**
     * @param {Session} session
     * @param {Plot} plot
     */
    constructor(session, plot) {
        const { histories } = session.replays;
        this.#session = session;
        this.plot = plot;
        this.#unit = histories.map((history) => findField(history, plot.field)).find(Boolean)?.unit ?? '';
        this.#curves = histories.map((history, side) => ({
            first: history.first,
            samples: sampleField(history, plot.entity, plot.field, this.#words),
            colour: curveColours[side],
        }));
        this.#readouts = histories.map(({ title }) => element('output', { title }));
        const entity = element(
            'button',
            { className: 'link', onclick: () => session.select(plot.entity) },
            plot.entity,
        );
        const close = element(
            'button',
            { className: 'close', title: 'Remove this plot', onclick: () => session.togglePlot(plot) },
            '×',
        );
        this.chart = element('div', { className: 'chart' }, this.#canvas, this.#cursor);
        this.element = element(
            'div',
            { className: 'lane' },
            element(
                'div',
                { className: 'caption' },
                element('p', {}, entity, ' ', ...breakableName(plot.field)),
                ...this.#readouts,
            ),
            element('div', { className: 'axis' }, ...this.#ends),
            this.chart,
            close,
        );
    }

    /** @param {Span} span */
    #draw(span) {
        const range = rangeOfCurves(this.#curves, span);
        drawChart(this.#canvas, this.#curves, span, range);
        const words = range && this.#words.length > 0 && [range.high, range.low].map((index) => this.#words[index]);
        const labels =
            words || (range ? axisLabels(range).map((label) => `${label} ${this.#unit}`.trim()) : ['', 'no values']);
        this.#ends.forEach((end, index) => setText(end, labels[index]));
    }

    /** @param {Span} span */
    update(span) {
        const { tick, replays } = this.#session;
        const drawn = [span.first, span.last, this.#canvas.clientWidth, this.#canvas.clientHeight].join();
        if (drawn !== this.#drawn) this.#draw(span);
        this.#drawn = drawn;
        this.#cursor.hidden = tick < span.first || tick > span.last;
        this.#cursor.style.left = `${(100 * (tick + 0.5 - span.first)) / (span.last - span.first + 1)}%`;
        replays.histories.forEach((history, side) => {
            const rows = [...tablesOf(history, this.plot.entity, tick, this.plot.field)].map(([table, { rows }]) =>
                rows.get(this.plot.field.slice(table.length + 1)),
            );
            const text = rows.find(Boolean)?.text;
            setText(this.#readouts[side], text ? `${text} ${this.#unit}`.trim() : '–');
        });
    }
}

export class Plots {
    /** @type {Lane[]} */
    #lanes = [];
    #followedTick = -1;
    #session;

    /** @param {Session} session */
    constructor(session) {
        this.#session = session;
    }

    get #span() {
        return this.#session.plotSpan ?? this.#session.replays;
    }

    /**
     * @param {number} first
     * @param {number} count
     */
    #showTicks(first, count) {
        const { replays } = this.#session;
        const start = Math.round(Math.max(replays.first, Math.min(first, replays.last + 1 - count)));
        const isWhole = count > replays.last - replays.first;
        this.#session.change({ plotSpan: isWhole ? undefined : { first: start, last: start + count - 1 } });
    }

    /** @param {Plot} plot */
    #makeLane(plot) {
        const lane = new Lane(this.#session, plot);
        const { chart } = lane;
        /** @param {MouseEvent} event */
        const under = ({ clientX }) => {
            const [{ left, width }, { first, last }] = [chart.getBoundingClientRect(), this.#span];
            const [share, count] = [Math.max(0, Math.min((clientX - left) / width, 1)), last - first + 1];
            return { share, count, tick: Math.min(first + Math.floor(share * count), last) };
        };
        chart.onpointerdown = (event) => {
            chart.setPointerCapture(event.pointerId);
            this.#session.stopAt(under(event).tick);
        };
        chart.onpointermove = (event) => {
            if (chart.hasPointerCapture(event.pointerId)) this.#session.stopAt(under(event).tick);
        };
        chart.onwheel = (event) => {
            event.preventDefault();
            const [{ share, count, tick }, pixels] = [under(event), wheelPixels(event)];
            const zoomed = Math.round(count * Math.exp(pixels / 400)) + Math.sign(pixels);
            const wanted = Math.max(leastPlotTicks, zoomed);
            this.#showTicks(tick + 0.5 - share * wanted, wanted);
        };
        chart.ondblclick = () => this.#session.change({ plotSpan: undefined });
        return lane;
    }

    update() {
        const { plots, tick } = this.#session;
        byId('plots', HTMLElement).hidden = plots.length === 0;
        const lanes = plots.map((plot) => this.#lanes.find((lane) => lane.plot === plot) ?? this.#makeLane(plot));
        if (lanes.length !== this.#lanes.length || lanes.some((lane, index) => lane !== this.#lanes[index]))
            byId('lanes', HTMLElement).replaceChildren(...lanes.map((lane) => lane.element));
        this.#lanes = lanes;
        const count = this.#span.last - this.#span.first + 1;
        const hasLeft =
            this.#followedTick >= 0 &&
            tick !== this.#followedTick &&
            (tick < this.#span.first || tick > this.#span.last);
        if (hasLeft) this.#showTicks(tick - count / 2, count);
        this.#followedTick = tick;
        for (const lane of lanes) lane.update(this.#span);
        setText(byId('plot-from', HTMLElement), `tick ${this.#span.first}`);
        setText(byId('plot-to', HTMLElement), `tick ${this.#span.last}`);
    }
}
