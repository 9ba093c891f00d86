// Draws one field's values over a range of ticks on a canvas.
import { penOn } from './dom.js';

/**
 * @typedef {{first: number, last: number}} Span
 * @typedef {{first: number, samples: Float64Array, colour: string}} Curve A sample of NaN is a gap.
 */

/** Pixels between the extreme values and the canvas's edges. */
const chartMargin = 7;

/**
 * @param {Curve} curve
 * @param {Span} span
 */
function samplesWithin({ first, samples }, span) {
    const start = Math.max(0, span.first - first);
    return { first: first + start, samples: samples.subarray(start, Math.max(0, span.last - first + 1)) };
}

/**
 * Returns the least and the greatest value, or undefined if there are none.
 * @param {Curve[]} curves
 * @param {Span} span
 */
export function rangeOfCurves(curves, span) {
    let [low, high] = [Infinity, -Infinity];
    for (const curve of curves) {
        for (const value of samplesWithin(curve, span).samples) {
            if (value < low) low = value;
            if (value > high) high = value;
        }
    }
    return low <= high ? { low, high } : undefined;
}

/**
 * Each value holds until the next tick. Where ticks are denser than pixels, a column reaches from its least to its
 * greatest value, so that a spike of one tick is never lost.
 * @param {CanvasRenderingContext2D} pen
 * @param {{first: number, samples: Float64Array}} curve
 * @param {(tick: number) => number} xOf
 * @param {(value: number) => number} yOf
 */
function traceCurve(pen, { first, samples }, xOf, yOf) {
    pen.beginPath();
    let isDown = false;
    for (let start = 0, end = 0; start < samples.length; start = end) {
        const x = xOf(first + start);
        let [low, high] = [Infinity, -Infinity];
        do {
            if (samples[end] < low) low = samples[end];
            if (samples[end] > high) high = samples[end];
        } while (++end < samples.length && xOf(first + end) < x + 0.5);
        const leaving = samples[end - 1];
        if (low <= high) {
            if (!isDown) pen.moveTo(x, yOf(low));
            for (const value of low < high ? [low, high] : [low]) pen.lineTo(x, yOf(value));
            if (Number.isNaN(leaving)) pen.lineTo(x + 1, yOf(high));
            else for (const at of [x, xOf(first + end)]) pen.lineTo(at, yOf(leaving));
        }
        isDown = !Number.isNaN(leaving);
    }
    pen.stroke();
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Curve[]} curves The first is drawn widest, so that it shows beside an equal one.
 * @param {Span} span
 * @param {{low: number, high: number} | undefined} range
 */
export function drawChart(canvas, curves, span, range) {
    const [pen, width, height] = [penOn(canvas), canvas.clientWidth, canvas.clientHeight];
    if (!pen || !range) return;
    const { low, high } = range;
    /** @param {number} tick */
    const xOf = (tick) => (width * (tick - span.first)) / (span.last - span.first + 1);
    /** @param {number} value */
    const yOf = (value) =>
        chartMargin + (height - 2 * chartMargin) * (high > low ? (high - value) / (high - low) : 0.5);
    pen.fillStyle = '#3a465a';
    if (low < 0 && high > 0) pen.fillRect(0, Math.round(yOf(0)), width, 1);
    curves.forEach((curve, index) => {
        const lineWidth = index > 0 ? 1.25 : curves.length > 1 ? 3 : 1.5;
        Object.assign(pen, { strokeStyle: curve.colour, lineWidth, lineJoin: 'round' });
        traceCurve(pen, samplesWithin(curve, span), xOf, yOf);
    });
}
