// The page round the board: the level's texts, its result, and a pack's list and ending.

import {drawBoard} from './board.mjs';
import {listen} from './input.mjs';
import {Game} from './rules.mjs';
import {Session} from './session.mjs';
/** @import {Look} from './board.mjs' */
/** @import {Rules} from './rules.mjs' */

/**
 * @typedef {object} Level
 * @property {string} name
 * @property {string} origin
 * @property {string} description
 * @property {string} hint
 * @property {string} key What its progress is kept under.
 * @property {string} line What a friend copies after a win, short of the moves.
 * @property {number} par 0 if no win is known.
 * @property {{moves: number, text: string}[]} stars What earns the second and the third.
 * @property {Rules} rules
 * @property {Look} look
 */

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {{levels: Level[], isPack: boolean, pictures: string[], texts: Record<string, string>}} */
const data = JSON.parse(part('data').textContent ?? '');
const {levels, texts} = data;
const pictures = data.pictures.map(src => Object.assign(new Image(), {src}));
const canvas = /** @type {HTMLCanvasElement} */ (part('board'));
const lineField = /** @type {HTMLInputElement} */ (part('line'));
const isStill = matchMedia('(prefers-reduced-motion: reduce)');

/** @type {Map<string, number>} The stars of each level, also where the browser keeps none. */
const earned = new Map();
let level = levels[0];
let session = new Session(level.rules, update);
let isLoaded = false;
let frame = 0;

/**
 * @param {Level} which
 * @param {number} [won] The stars of a new win.
 */
function bestStars({key}, won = 0) {
    let stars = Math.max(earned.get(key) ?? 0, won);
    try {
        stars = Math.max(stars, Number(localStorage.getItem(key)) || 0);
        if (won > 0)
            localStorage.setItem(key, String(stars));
    } catch {
        // A private window or another page's frame may refuse.
    }
    earned.set(key, stars);
    return stars;
}

/**
 * @param {HTMLElement} row
 * @param {Level} which
 * @param {number} stars
 */
function showStars(row, which, stars) {
    const most = 1 + which.stars.length;
    row.setAttribute('aria-label', `★ ${stars} / ${most}`);
    row.replaceChildren(...Array.from({length: most}, (_, place) =>
        Object.assign(document.createElement('i'), {className: place < stars ? 'star' : 'noStar'})));
}

function draw() {
    cancelAnimationFrame(frame);
    const {game, last} = session;
    const progress = last && !isStill.matches ? Math.min(1, (performance.now() - last.at) / last.ms) : 1;
    if (isLoaded && canvas.width > 0)
        drawBoard(canvas, pictures, level.look, game, last?.move, Math.max(0, progress));
    if (progress < 1)
        frame = requestAnimationFrame(draw);
}

/** @param {string} [note] Instead of what the game has to say. */
function update(note) {
    const {game, state, isPuzzle, last} = session;
    const moves = game.moves.length;
    const isOver = state !== 'ready' && state !== 'playing';
    const isPaused = state === 'playing' && !isPuzzle && !session.timer;
    const obstacle = texts[last?.move.obstacle ?? ''];
    Object.assign(document.body.dataset, {state, moves});
    part('beans').textContent = `${game.eaten} / ${game.eaten + game.beans.size}`;
    part('moves').textContent = String(moves);
    part('time').textContent =
        `${Math.floor(game.timeMs / 60000)}:${String(Math.floor(game.timeMs / 1000) % 60).padStart(2, '0')}`;
    part('undo').toggleAttribute('disabled', !session.canUndo);

    let text = isPaused ? texts.paused : obstacle ?? level.description;
    if (state === 'won') {
        const stars = 1 + level.stars.filter(star => !session.wasRewound && moves <= star.moves).length;
        bestStars(level, stars);
        showStars(part('stars'), level, stars);
        text = session.wasRewound ? texts.rewound : level.stars[stars - 1]?.text ?? '';
    } else if (isOver) {
        text = state === 'stuck' ? texts.noWay : obstacle ?? '';
    }
    part('headline').textContent = isOver ? texts[state] : '';
    // A screen reader would say it again at every move.
    if (part('note').textContent !== (note ?? text))
        part('note').textContent = note ?? text;
    lineField.hidden = true;
    draw();
}

/** @param {Level} chosen */
function play(chosen) {
    session.pause();
    level = chosen;
    session = new Session(level.rules, update);
    Object.assign(document.body.dataset, {view: 'level', pace: session.isPuzzle ? 'puzzle' : 'timed'});
    document.documentElement.style.setProperty('--backdrop', level.look.backdrop);
    part('title').textContent = level.name;
    part('origin').textContent = level.origin;
    part('par').textContent = level.par ? String(level.par) : '–';
    part('hint').hidden = !level.hint;
    update();
}

function showList() {
    session.pause();
    document.body.dataset.view = 'list';
    const open = levels.findIndex(one => bestStars(one) === 0);
    part('ending').hidden = open >= 0;
    part('total').textContent = `${levels.reduce((sum, one) => sum + bestStars(one), 0)} / `
        + levels.reduce((sum, one) => sum + 1 + one.stars.length, 0);
    const tiles = levels.map((one, place) => {
        const tile = document.createElement('button');
        const picture = Object.assign(document.createElement('canvas'), {width: 400, height: 300});
        const name = Object.assign(document.createElement('bdi'), {textContent: one.name});
        const label = document.createElement('span');
        const stars = Object.assign(document.createElement('span'), {className: 'stars', role: 'img'});
        picture.style.background = one.look.backdrop;
        drawBoard(picture, pictures, one.look, new Game(one.rules));
        showStars(stars, one, bestStars(one));
        label.append(`${place + 1} · `, name);
        tile.append(picture, label, stars);
        tile.onclick = () => play(one);
        return tile;
    });
    part('tiles').replaceChildren(...tiles);
    tiles[Math.max(0, open)].focus({preventScroll: open <= 0});
}

async function copyLine() {
    const {moves} = session.game;
    const letters = moves.map(direction => 'URDL'[direction]).join('');
    const runs = letters.replace(/(.)\1{2,}/g, (run, letter) => run.length + letter);
    // It stays on show, to be copied by hand where the browser lets no page do it.
    lineField.value = `${level.line}moves${moves.length}x${runs}`;
    lineField.hidden = false;
    lineField.select();
    let isCopied = true;
    try {
        await navigator.clipboard.writeText(lineField.value);
    } catch {
        isCopied = document.execCommand('copy');
    }
    part('note').textContent = isCopied ? texts.copied : texts.copyByHand;
}

function goOn() {
    const following = levels[levels.indexOf(level) + 1];
    if (session.state === 'stuck')
        session.undo();
    else if (session.state === 'crashed' || (session.state === 'won' && !data.isPack))
        session.restart();
    else if (session.state === 'won' && following)
        play(following);
    else if (session.state === 'won')
        showList();
}

/** @type {Record<string, () => unknown>} */
const actions = {
    undo: () => session.undo(),
    // A held key stops at the start, short of taking a restart back.
    undoAgain: () => session.state !== 'ready' && session.undo(),
    restart: () => session.restart(),
    pause: () => (session.state === 'crashed' ? session.restart()
        : session.timer || session.isPuzzle || session.state === 'ready' ? pauseClock()
        : session.steer(session.bound())),
    hint: () => {
        pauseClock();
        update(level.hint || undefined);
    },
    list: () => data.isPack && isLoaded && showList(),
    next: goOn,
    copy: copyLine,
};

function pauseClock() {
    if (session.timer && !session.isPuzzle)
        session.pause();
}

listen(canvas, direction => session.steer(direction), action => actions[action]?.());
addEventListener('blur', pauseClock);
document.addEventListener('visibilitychange', pauseClock);
new ResizeObserver(() => {
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    draw();
}).observe(canvas);

document.body.classList.toggle('pack', data.isPack);
play(level);
Promise.all(pictures.map(picture => new Promise(loaded => picture.addEventListener('load', loaded))))
    .then(() => {
        isLoaded = true;
        if (data.isPack && session.state === 'ready')
            showList();
        draw();
    });
