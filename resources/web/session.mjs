// One level being played: the clock, the queue of turns, bumps and undo.

import {Game, opposite} from './rules.mjs';
/** @import {Move, Rules, Segment} from './rules.mjs' */

const mostTurns = 3;
const puzzleStepMs = 90;
const rewindMs = 3000;

export class Session {
    /**
     * @param {Rules} rules
     * @param {() => void} changed
     */
    constructor(rules, changed) {
        this.game = new Game(rules);
        this.changed = changed;
        this.isPuzzle = rules.speed === 0;
        this.wasRewound = false;
        /** @type {number[]} */
        this.turns = [];
        /** @type {number[]} The moves that a restart gave up. */
        this.earlier = [];
        /** @type {Set<number>} The arrows passed since the last key, so that a ring of them ends. */
        this.carriedFrom = new Set();
        /** @type {{move: Move, at: number, ms: number} | undefined} The latest step or bump. */
        this.last = undefined;
        this.timer = 0;
    }

    get state() {
        const {game} = this;
        if (game.state !== 'playing')
            return game.state;
        if (this.isPuzzle && game.isStuck())
            return 'stuck';
        return game.moves.length > 0 ? 'playing' : 'ready';
    }

    get canUndo() {
        return this.isPuzzle ? this.state !== 'won' && this.game.moves.length + this.earlier.length > 0
            : this.state === 'crashed';
    }

    /** @param {number} direction */
    steer(direction) {
        // A quick player does not have to wait for the end of a run of arrows.
        while (this.isPuzzle && this.isCarried())
            this.step(this.game.head.entered);
        if (this.game.state !== 'playing')
            return;
        this.carriedFrom.clear();
        const bound = this.bound();
        if (this.timer) {
            if (direction !== bound && direction !== opposite(bound) && this.turns.length < mostTurns)
                this.turns.push(direction);
        } else if (direction === opposite(bound)) {
            this.bump({direction, to: this.game.head.cell, obstacle: 'back'});
        } else if (this.isPuzzle && this.game.aim(direction).obstacle) {
            this.bump(this.game.aim(direction));
        } else {
            this.step(direction);
        }
    }

    /** The next steering key goes on. */
    pause() {
        clearTimeout(this.timer);
        this.timer = 0;
        this.turns = [];
        this.changed();
    }

    /** One key's moves in a puzzle, or a few seconds after a crash. */
    undo() {
        if (!this.canUndo)
            return;
        const {moves, rules, speed} = this.game;
        if (!this.isPuzzle) {
            this.wasRewound = true;
            this.replay(moves.slice(0, -Math.ceil(rewindMs / rules.intervals[speed])));
        } else if (moves.length === 0) {
            this.replay(this.earlier.splice(0));
        } else {
            // From an arrow the snake would only be carried into the same place again.
            let cell = rules.start;
            let kept = 0;
            moves.forEach((direction, count) => {
                kept = this.game.tileAt(cell).carries === null ? count : kept;
                cell = this.game.next(cell, direction);
            });
            this.replay(moves.slice(0, kept));
        }
    }

    restart() {
        if (this.isPuzzle && this.state !== 'ready')
            this.earlier = this.state === 'won' ? [] : this.game.moves;
        this.replay([]);
    }

    /** @param {number[]} moves */
    replay(moves) {
        this.game = new Game(this.game.rules);
        moves.forEach(move => this.game.step(move));
        this.wasRewound &&= moves.length > 0;
        this.last = undefined;
        this.pause();
    }

    /** Where the snake heads once the waiting turns are made, and any arrows are passed. */
    bound() {
        const {game} = this;
        const afterArrows = (/** @type {Segment} */ {cell, entered}) => {
            for (const passed = new Set(); game.tileAt(cell).carries !== null && !passed.has(cell);) {
                passed.add(cell);
                entered = game.tileAt(cell).carries ?? entered;
                cell = game.next(cell, entered);
            }
            return {cell, entered};
        };
        return this.turns.reduce(
            ({cell}, turn) => afterArrows({cell: game.next(cell, turn), entered: turn}),
            afterArrows(game.head)).entered;
    }

    isCarried() {
        const {cell} = this.game.head;
        return this.state === 'playing' && this.game.tileAt(cell).carries !== null
            && !this.carriedFrom.has(cell);
    }

    /** @param {Move} move */
    bump(move) {
        this.last = {move, at: performance.now(), ms: 2 * puzzleStepMs};
        this.changed();
    }

    /**
     * @param {number} direction
     * @param {number} [due] When the step should have been taken, so that the beat does not drift.
     */
    step(direction, due = -Infinity) {
        const {game} = this;
        const now = performance.now();
        this.carriedFrom.add(game.head.cell);
        const move = game.step(direction);
        const ms = this.isPuzzle ? puzzleStepMs : game.rules.intervals[game.speed];
        // After a stall the beat starts afresh: a step hard on the heels of a late one would kill.
        const at = now - due < ms / 4 ? due : now;
        this.last = {move, at, ms};
        clearTimeout(this.timer);
        const goesOn = this.isPuzzle ? this.isCarried() : game.state === 'playing';
        this.timer = goesOn ? setTimeout(() => this.step(this.nextTurn(), at + ms), at + ms - now) : 0;
        this.changed();
    }

    nextTurn() {
        const {cell, entered} = this.game.head;
        if (this.game.tileAt(cell).carries !== null)
            return entered;
        // A turn that was made before the snake ran onto arrows may be none after them.
        while (this.turns[0] === entered || this.turns[0] === opposite(entered))
            this.turns.shift();
        return this.turns.shift() ?? entered;
    }
}
