// Drives exported pages in Chromium. BEANSNAKE names the program, and CHROMIUM the browser.
// Timed levels run on a clock that only the test moves.

import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {mkdtempSync, readFileSync, rmSync, statSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {after, before, test} from 'node:test';
import {pathToFileURL} from 'node:url';
import {chromium} from 'playwright-core';

const folder = mkdtempSync(join(tmpdir(), 'beansnake-web-'));
const patienceMs = 60_000;
const keys = {U: 'ArrowUp', R: 'ArrowRight', D: 'ArrowDown', L: 'ArrowLeft'};
const phone = {viewport: {width: 360, height: 640}, deviceScaleFactor: 2, hasTouch: true, isMobile: true};
const everyPiece = ['>aA.eE.+f#', '#######F##', '####@.oL##'];
const corner = {name: 'Corner', speed: 0, solution: 'RRDD', map: ['>..', '...', '..o']};
let browser;
let pages = 0;

const beansnake = (...words) => execFileSync(process.env.BEANSNAKE, words,
    {encoding: 'utf8', env: {...process.env, LANGUAGE: 'en', LC_ALL: 'C.UTF-8'}});

function exported(content, ...options) {
    const path = join(folder, `${++pages}`);
    writeFileSync(`${path}.json`, JSON.stringify(content));
    beansnake('convert', `${path}.json`, '--to', 'html', '-o', `${path}.html`, ...options);
    return `${path}.html`;
}

/** Any request for more than the file, and any error of its script, fails the test. */
async function withPage(path, options, use) {
    const context = await browser.newContext(options);
    context.setDefaultTimeout(patienceMs);
    const page = await context.newPage();
    const url = pathToFileURL(path).href;
    const faults = [];
    page.on('pageerror', error => faults.push(error.message));
    page.on('request', request => request.url() === url || /^data:/.test(request.url()) || faults.push(request.url()));
    if (options.prepare)
        await page.addInitScript(options.prepare);
    if (options.hasOwnClock) {
        await page.clock.install({time: 0});
        await page.clock.pauseAt(86_400_000);
    }
    await page.goto(url);
    await use(page);
    assert.deepEqual(faults, []);
    await context.close();
}

const reaches = (page, state, moves) =>
    page.waitForSelector(`body[data-state=${state}][data-moves="${moves}"]`, {state: 'attached'});
const text = (page, selector) => page.locator(selector).textContent();

async function press(page, letters) {
    for (const letter of letters)
        await page.keyboard.press(keys[letter]);
}

async function swipe(page, letters) {
    const touch = await page.context().newCDPSession(page);
    const ways = {U: [0, -40], R: [40, 0], D: [0, 40], L: [-40, 0]};
    let [x, y] = [140, 230];
    await touch.send('Input.dispatchTouchEvent', {type: 'touchStart', touchPoints: [{x, y}]});
    for (const letter of letters) {
        [x, y] = [x + ways[letter][0], y + ways[letter][1]];
        await touch.send('Input.dispatchTouchEvent', {type: 'touchMove', touchPoints: [{x, y}]});
    }
    await touch.send('Input.dispatchTouchEvent', {type: 'touchEnd', touchPoints: []});
}

async function assertAllOnScreen(page) {
    assert.deepEqual(await page.evaluate(() => [...document.querySelectorAll('#level :is(button, canvas, dd, h1)')]
        .filter(part => {
            const box = part.getBoundingClientRect();
            const isTooSmall = part.matches('button') && Math.min(box.width, box.height) < 44;
            return box.width > 0 && (isTooSmall || box.left < 0 || box.right > innerWidth || box.bottom > innerHeight);
        }).map(part => part.outerHTML)), []);
}

before(async () => {
    browser = await chromium.launch({executablePath: process.env.CHROMIUM, timeout: patienceMs,
        args: ['--disable-gpu', '--disable-quic']});
});

after(async () => {
    await browser?.close();
    rmSync(folder, {recursive: true});
});

test('a puzzle is won by keys, and the game reads the line of its moves', async () => {
    const path = exported({name: 'Tour', speed: 0, hint: 'Go east', map: everyPiece});
    await withPage(path, {}, async page => {
        await reaches(page, 'ready', 0);
        assert.equal(await text(page, '#par'), '12');
        await press(page, 'LU');
        await reaches(page, 'ready', 0);
        await page.keyboard.press('h');
        assert.equal(await text(page, '#note'), 'Go east');
        await page.keyboard.press('d');
        await press(page, 'RRRRRRDD');
        // The arrow carries it one cell on, and undo goes back to before the arrow.
        await reaches(page, 'playing', 10);
        await page.keyboard.press('u');
        await reaches(page, 'playing', 8);
        await page.keyboard.press('r');
        await reaches(page, 'ready', 0);
        await page.keyboard.press('Control+z');
        await reaches(page, 'playing', 8);
        await press(page, 'DLL');
        await reaches(page, 'won', 12);
        assert.equal(await page.locator('#stars .star').count(), 3);
        await page.click('[data-action=copy]');
        const line = join(folder, 'line.txt');
        writeFileSync(line, `Look:\n${await page.inputValue('#line')}\nDo better`);
        const run = JSON.parse(beansnake('run', line, '--json'));
        assert.deepEqual([run.state, run.moves], ['won', 12]);
    });
});

test('a phone plays by swipes and buttons, upright and in a long-worded language', async () => {
    const path = exported({...corner, hint: 'h', length: 9, description: 'word '.repeat(300)}, '--lang', 'ru');
    await withPage(path, phone, async page => {
        await assertAllOnScreen(page);
        await page.waitForFunction(() => {
            const board = document.getElementById('board');
            return board.getContext('2d').getImageData(board.width / 2, board.height / 2, 1, 1).data[3] > 0;
        });
        await swipe(page, 'R');
        await reaches(page, 'playing', 1);
        await swipe(page, 'DL');
        await reaches(page, 'playing', 3);
        await page.tap('#undo');
        await reaches(page, 'playing', 2);
        await page.tap('[data-direction="2"]');
        await page.tap('[data-direction="3"]');
        await page.tap('[data-direction="0"]');
        await reaches(page, 'stuck', 5);
        assert.match(await text(page, '#headline'), /^[А-я]/);
        await page.tap('#tools [data-action=restart]');
        for (const direction of [1, 1, 2, 2])
            await page.tap(`[data-direction="${direction}"]`);
        await reaches(page, 'won', 4);
        await page.tap('[data-action=copy]');
        await assertAllOnScreen(page);
    });
});

test('a timed level keeps quick turns, pauses, crashes and rewinds', async () => {
    const path = exported({speed: 1, map: ['.>...', '.....', 'o....']});
    await withPage(path, {hasOwnClock: true}, async page => {
        await press(page, 'RLRDLDU');
        await reaches(page, 'playing', 1);
        await page.clock.runFor(3 * 250 + 10);
        await reaches(page, 'playing', 4);
        await page.keyboard.press('p');
        await page.clock.runFor(5000);
        await reaches(page, 'playing', 4);
        await press(page, 'L');
        await reaches(page, 'won', 5);

        await page.keyboard.press('Enter');
        await press(page, 'R');
        await page.clock.runFor(5000);
        await reaches(page, 'crashed', 3);
        await page.keyboard.press('u');
        await reaches(page, 'ready', 0);
    });
});

test('a pack has a list, keeps its progress and ends, and its texts stay text', async () => {
    const name = '</script><img src=x onerror=alert(1)>{{data}}<!-- %1 &amp;';
    const path = exported({name, author: name, description: name,
        levels: [{...corner, name, description: name}, {speed: 0, map: ['>o.', '...', '...']}]});
    await withPage(path, {}, async page => {
        assert.equal(await page.title(), name);
        await page.click('#tiles button');
        assert.deepEqual([await text(page, '#title'), await text(page, '#note')], [name, name]);
        await press(page, 'DRURDD');
        await reaches(page, 'won', 6);
        await page.reload();
        await page.waitForSelector('#tiles button:nth-child(2):focus');
        assert.equal(await text(page, '#total'), '2 / 6');
        assert.ok(await page.isHidden('#ending'));
        await page.keyboard.press('Enter');
        await press(page, 'R');
        await page.keyboard.press('Enter');
        assert.equal(await page.locator('#ending:visible').textContent(), `“${name}” is complete!`);
        assert.equal(await page.locator('img').count(), 0);
    });
    const prepare = () => Object.defineProperty(window, 'localStorage', {get() {
        throw new Error('refused');
    }});
    await withPage(path, {prepare}, async page => {
        await page.click('#tiles button');
        await press(page, 'RRDD');
        await page.keyboard.press('Escape');
        assert.equal(await text(page, '#total'), '3 / 6');
    });
    await withPage(path, {javaScriptEnabled: false}, async page => {
        assert.match(await page.locator('#still:visible').textContent(), /open it in a browser/);
    });
});

test('five crowded 20x15 levels with every tile take under 1 MiB', () => {
    let seed = 1;
    const tile = () => '#...'[(seed = seed * 16807 % 2147483647) % 4];
    const levels = ['garden', 'hedge', 'beach', 'temple', 'cave'].map(scenery => ({scenery, solution: 'RR', map: [
        '>o@abcABCefgEFG+URDL', '112233445566778899..',
        ...Array.from({length: 13}, () => Array.from({length: 20}, tile).join(''))]}));
    const path = exported({levels});
    assert.ok(statSync(path).size < 1024 * 1024, `${statSync(path).size} bytes`);
    assert.doesNotMatch(readFileSync(path, 'utf8'), /https?:/);
});
