// The rules of an eat-all game, as far as they depend on what changes during play. Walls, edges and
// portals are in the exported table of steps. WebRulesTest holds this file to Game::step.

/**
 * @typedef {object} Tile
 * @property {string} kind
 * @property {number} wire The switch that it turns on, or waits for.
 * @property {boolean} bars It is in the way until that switch is on.
 * @property {boolean} stopsBoxes
 * @property {number | null} carries The direction of an arrow.
 *
 * @typedef {object} Rules Cells count in reading order, and directions clockwise from up.
 * @property {number} width
 * @property {string} map
 * @property {Record<string, Tile>} tiles
 * @property {number[]} steps For each cell and direction, how many cells on it leads. 0 is a crash.
 * @property {number} start
 * @property {number} heading
 * @property {number} length
 * @property {number} growth
 * @property {number} speed
 * @property {number} speedUp
 * @property {number[]} intervals The milliseconds of a move at each speed.
 *
 * @typedef {{cell: number, entered: number}} Segment
 *
 * @typedef {object} Move
 * @property {number} direction
 * @property {number} to
 * @property {string} [obstacle] "wall", "self" or the kind of a piece.
 * @property {number} [boxTo]
 * @property {boolean} [ate]
 * @property {Segment} [vacated]
 */

/** @param {number} direction */
export const opposite = direction => (direction + 2) % 4;

export class Game {
    /** @param {Rules} rules */
    constructor(rules) {
        const cellsOf = (/** @type {string} */ kind) =>
            [...rules.map].flatMap((tile, cell) => (rules.tiles[tile].kind === kind ? [cell] : []));
        this.rules = rules;
        /** @type {Segment[]} From the tail to the head. */
        this.body = [{cell: rules.start, entered: rules.heading}];
        this.segments = new Set([rules.start]);
        this.owed = rules.length - 1;
        this.beans = new Set(cellsOf('bean'));
        this.keys = new Set(cellsOf('key'));
        this.boxes = new Set(cellsOf('box'));
        this.plates = cellsOf('plate');
        this.burrows = cellsOf('burrow');
        this.unlocked = 0;
        this.eaten = 0;
        this.speed = rules.speed;
        this.timeMs = 0;
        /** @type {number[]} */
        this.moves = [];
        /** @type {'playing' | 'won' | 'crashed'} */
        this.state = 'playing';
    }

    get head() {
        return this.body[this.body.length - 1];
    }

    /** @param {number} cell */
    tileAt(cell) {
        return this.rules.tiles[this.rules.map[cell]];
    }

    /**
     * The cell itself if there is no way.
     * @param {number} cell
     * @param {number} direction
     */
    next(cell, direction) {
        return cell + this.rules.steps[4 * cell + direction];
    }

    /** @param {number} cell */
    isCovered(cell) {
        return this.boxes.has(cell) || this.segments.has(cell);
    }

    /** @param {number} cell */
    isShut(cell) {
        const {bars, wire} = this.tileAt(cell);
        return bars && !(this.unlocked & wire) && !this.isCovered(cell)
            && !this.plates.some(plate => this.tileAt(plate).wire === wire && this.isCovered(plate));
    }

    /**
     * What a step would do, without taking it.
     * @param {number} requested
     * @returns {Move}
     */
    aim(requested) {
        const {cell, entered} = this.head;
        const direction =
            this.tileAt(cell).carries ?? (requested === opposite(entered) ? entered : requested);
        const to = this.next(cell, direction);
        if (to === cell)
            return {direction, to, obstacle: 'wall'};
        if (this.segments.has(to) && (to !== this.body[0].cell || this.owed > 0))
            return {direction, to, obstacle: 'self'};
        if (this.isShut(to))
            return {direction, to, obstacle: this.tileAt(to).kind};
        if (!this.boxes.has(to))
            return {direction, to};
        const boxTo = this.next(to, direction);
        const isBlocked = this.isCovered(boxTo) || this.beans.has(boxTo) || this.keys.has(boxTo)
            || this.tileAt(boxTo).stopsBoxes || this.isShut(boxTo);
        return isBlocked ? {direction, to, obstacle: 'box'} : {direction, to, boxTo};
    }

    isStuck() {
        return [0, 1, 2, 3].every(direction => this.aim(direction).obstacle);
    }

    /** @param {number} requested */
    step(requested) {
        const move = this.aim(requested);
        const {growth, speedUp, intervals} = this.rules;
        if (move.obstacle) {
            this.state = 'crashed';
            return move;
        }
        this.moves.push(move.direction);
        this.timeMs += intervals[this.speed];
        if (move.boxTo !== undefined) {
            this.boxes.delete(move.to);
            this.boxes.add(move.boxTo);
        }
        if (this.keys.delete(move.to))
            this.unlocked |= this.tileAt(move.to).wire;
        move.ate = this.beans.delete(move.to);
        if (move.ate) {
            this.eaten += 1;
            this.owed += growth;
            if (speedUp > 0 && this.eaten % speedUp === 0 && this.speed > 0)
                this.speed = Math.min(this.speed + 1, intervals.length - 1);
        }
        if (this.owed > 0) {
            this.owed -= 1;
        } else {
            [move.vacated] = this.body.splice(0, 1);
            this.segments.delete(move.vacated.cell);
        }
        this.body.push({cell: move.to, entered: move.direction});
        this.segments.add(move.to);
        if (this.beans.size === 0 && (this.burrows.length === 0 || this.burrows.includes(move.to)))
            this.state = 'won';
        return move;
    }
}
