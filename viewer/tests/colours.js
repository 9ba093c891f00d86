// Says what is in a picture by the colours of its pixels.
import assert from 'node:assert/strict';
/** @import { Page } from 'puppeteer-core' */

/** @typedef {'sky' | 'level' | 'orange' | 'yellow' | 'red' | 'green' | 'magenta' | 'cyan' | 'white' | 'warm'} Hue */

/**
 * The share of a canvas's pixels that have each sort of colour, without what is laid over it.
 * @param {Page} page
 * @param {{top?: number, bottom?: number, left?: number, right?: number, canvas?: string}} part Edges from 0 to 1.
 * @returns {Promise<Record<Hue, number>>}
 */
export async function coloursOf(page, { top = 0, bottom = 1, left = 0, right = 1, canvas = '#picture' } = {}) {
    const box = await (await page.$(canvas))?.boundingBox();
    assert.ok(box, `${canvas} is shown`);
    const [x, y] = [box.x + left * box.width, box.y + top * box.height];
    const clip = { x, y, width: (right - left) * box.width, height: (bottom - top) * box.height };
    const style = await page.addStyleTag({ content: `${canvas} ~ * { opacity: 0 !important }` });
    const png = await page.screenshot({ clip, encoding: 'base64', captureBeyondViewport: false });
    await style.evaluate((sheet) => sheet.remove());
    return page.evaluate(async (png) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
        const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
        if (!pen) throw new Error('no 2D canvas');
        pen.drawImage(image, 0, 0);
        const { data } = pen.getImageData(0, 0, image.width, image.height);
        /** @type {(red: number, green: number, blue: number) => Hue} */
        const hueOf = (red, green, blue) => {
            if (red > 130 && red > 2.8 * green && red > 2.8 * blue) return 'red';
            if (red > 120 && red > 1.4 * green && green > 1.3 * blue) return 'orange';
            if (red > 120 && red >= green && green > 1.6 * blue) return 'yellow';
            if (green > 120 && green > 1.6 * red && green > 1.25 * blue) return 'green';
            if (red > green + 30 && blue > green + 30) return 'magenta';
            if (green > 170 && green > red + 60 && blue > 170) return 'cyan';
            if (Math.min(red, green, blue) > 235) return 'white';
            // The level and the sky are bluish, so this is something faint in front of them.
            if (red > blue + 10) return 'warm';
            return red <= 0x34 && blue <= 0x6c ? 'sky' : 'level';
        };
        const shares = {
            sky: 0,
            level: 0,
            orange: 0,
            yellow: 0,
            red: 0,
            green: 0,
            magenta: 0,
            cyan: 0,
            white: 0,
            warm: 0,
        };
        for (let at = 0; at < data.length; at += 4)
            shares[hueOf(data[at], data[at + 1], data[at + 2])] += 4 / data.length;
        return shares;
    }, png);
}
