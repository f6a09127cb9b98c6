// Puts the exported pictures together on a canvas. It draws no shape of its own.

/** @import {Game, Move} from './rules.mjs' */

/**
 * @typedef {object} Look Each picture is a place in the page's list of them.
 * @property {number} ground The cells that are shown, and their rim.
 * @property {number} groundCell The pixels of a cell in it.
 * @property {number[]} shown Left, top, width and height, in cells.
 * @property {string} backdrop
 * @property {string} shadow
 * @property {Record<string, number[]>} sprites Of each tile, as it begins and when active; of a box
 *     on each plate; and of the snake, which heads right and turns down, from the tip of its tail.
 */

const ways = [[0, -1], [1, 0], [0, 1], [-1, 0]];
/** In CSS pixels. A board that would need smaller cells follows the head. */
const smallestCell = 11;
const largestCell = 110;
const stagesPerCell = 6;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLImageElement[]} pictures
 * @param {Look} look
 * @param {Game} game
 * @param {Move} [move] The latest, which may have been a bump.
 * @param {number} [progress] Of that move, from 0 to 1.
 */
export function drawBoard(canvas, pictures, look, game, move, progress = 1) {
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    const {width, map} = game.rules;
    const [left, top, columns, rows] = look.shown;
    const ground = pictures[look.ground];
    const rim = (ground.width / look.groundCell - columns) / 2;
    const glide = move?.obstacle ? 1 : progress;
    const placeOf = (/** @type {number} */ cell, direction = 0, distance = 0) => [
        cell % width + ways[direction][0] * distance,
        Math.floor(cell / width) + ways[direction][1] * distance];

    // A cell is a whole number of device pixels, so that the snake has no seams.
    const fitting = Math.min(canvas.width / (columns + 2 * rim), canvas.height / (rows + 2 * rim));
    const least = canvas.id === 'board' ? smallestCell * devicePixelRatio : 1;
    const size = Math.floor(Math.min(fitting < least ? least * 1.5 : fitting, largestCell * devicePixelRatio));
    const bump = move?.obstacle ? Math.sin(Math.PI * progress) * 0.15 : 0;
    const facing = move?.obstacle && game.state === 'crashed' ? move.direction : game.head.entered;
    const head = move?.obstacle ? placeOf(game.head.cell, move.direction, bump)
        : placeOf(game.head.cell, facing, glide - 1);
    const [x, y] = [[canvas.width, left, columns], [canvas.height, top, rows]].map(
        ([pixels, first, count], axis) => {
            const slack = Math.max(0, count / 2 + rim - pixels / size / 2);
            const middle = first + (count - 1) / 2;
            const centre = Math.min(Math.max(head[axis], middle - slack), middle + slack);
            return Math.round(pixels / 2 - (centre + 0.5) * size);
        });

    /**
     * @param {number | undefined} picture
     * @param {number[]} place
     * @param {{heading?: number, scale?: number, prepare?: () => void}} [how]
     */
    const put = (picture, place, {heading = 1, scale = 1, prepare} = {}) => {
        if (picture === undefined)
            return;
        context.save();
        context.translate(place[0] + 0.5, place[1] + 0.5);
        context.rotate((heading - 1) * Math.PI / 2);
        prepare?.();
        context.drawImage(pictures[picture], -scale / 2, -scale / 2, scale, scale);
        context.restore();
    };

    const drawPieces = () => {
        const {sprites} = look;
        for (let cell = 0; cell < map.length; cell++) {
            const {kind, bars} = game.tileAt(cell);
            const isActive = bars ? !game.isShut(cell)
                : kind === 'bean' ? !game.beans.has(cell)
                : kind === 'key' ? !game.keys.has(cell)
                : kind === 'plate' ? game.isCovered(cell)
                : kind === 'burrow' && game.beans.size === 0;
            if (kind !== 'box' && kind !== 'portal' && map[cell] in sprites)
                put(sprites[map[cell]][Number(isActive)], placeOf(cell));
        }
        for (const box of game.boxes) {
            const lag = box === move?.boxTo ? glide - 1 : 0;
            put(((lag === 0 && sprites[`+${map[box]}`]) || sprites['+'])[0], placeOf(box, facing, lag));
        }
        if (move?.ate)
            put(sprites.o[0], placeOf(move.to), {scale: 1 - glide * glide});
    };

    const drawBody = () => {
        const body = move?.vacated ? [move.vacated, ...game.body] : game.body;
        /**
         * @param {number} number From the tail.
         * @param {number[]} place
         * @param {number} entered
         * @param {number} out
         * @param {number} [from] With `to`, the part to draw, in cells from the middle.
         * @param {number} [to]
         */
        const piece = (number, place, entered, out, from = -0.5, to = 0.5) => {
            const end = Math.min(to, body.length - 2 + glide - number);
            const stages = look.sprites[entered === out ? 'straight' : 'turn'];
            const stage = Math.round((number + 1 - (move?.vacated ? glide : 0)) * stagesPerCell);
            const prepare = () => {
                context.scale(1, (entered + 3) % 4 === out ? -1 : 1);
                if (end - from >= 1)
                    return;
                context.beginPath();
                if (entered === out) {
                    context.rect(from, -1, end - from, 2);
                } else {
                    context.moveTo(-0.5, 0.5);
                    context.arc(-0.5, 0.5, 2, -Math.PI / 2, (end - 0.5) * Math.PI / 2);
                }
                context.clip();
            };
            if (end > from)
                put(stages[Math.min(stage, stages.length - 1)], place, {heading: entered, prepare});
        };
        body.forEach(({cell, entered}, number) => {
            const next = body[number + 1];
            const out = next?.entered ?? entered;
            piece(number, placeOf(cell), entered, out);
            // Through a portal or round an edge, it reaches half a cell on at both ends.
            if (next && `${placeOf(cell, out, 1)}` !== `${placeOf(next.cell)}`) {
                piece(number + 1, placeOf(cell, out, 1), out, out, -0.5, 0);
                piece(number, placeOf(next.cell, out, -1), out, out, 0, 0.5);
            }
        });
    };

    context.resetTransform();
    context.clearRect(0, 0, canvas.width, canvas.height);
    context.imageSmoothingQuality = 'high';
    context.setTransform(size, 0, 0, size, x, y);
    context.drawImage(ground, left - rim, top - rim, columns + 2 * rim, rows + 2 * rim);
    context.save();
    context.beginPath();
    context.rect(left, top, columns, rows);
    context.clip();
    drawPieces();
    if (game.moves.length > 0) {
        // Twice, so that no piece's shadow lies on its neighbour.
        context.shadowOffsetY = Math.round(size * 0.07);
        for (context.shadowColor of [look.shadow, 'transparent'])
            drawBody();
    }
    context.restore();

    const face = game.state !== 'playing' ? game.state
        : game.moves.length === 0 && game.owed > 0 ? 'coiled'
        : game.beans.has(game.next(game.head.cell, facing)) ? 'hungry' : 'calm';
    put(look.sprites[face][0], head, {heading: facing, scale: 2});
    for (let cell = 0; cell < map.length; cell++) {
        if (game.tileAt(cell).kind === 'portal')
            put(look.sprites[map[cell]][0], placeOf(cell));
    }
    if (game.state === 'crashed')
        put(look.sprites.crash[0], placeOf(game.head.cell, facing, 0.8), {scale: 1.12});
}
