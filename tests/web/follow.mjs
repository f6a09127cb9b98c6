// node follow.mjs GAMES: plays WebRulesTest's games by the page's rules. It prints, for each step,
// what that test prints of Game.

import {readFileSync} from 'node:fs';
import {Game} from '../../resources/web/rules.mjs';

const sorted = cells => [...cells].sort((a, b) => a - b);

for (const {rules, moves} of JSON.parse(readFileSync(process.argv[2], 'utf8'))) {
    const game = new Game(rules);
    const trace = [...moves].map(letter => {
        game.step('URDL'.indexOf(letter));
        const shut = [...rules.map].flatMap((_, cell) => (game.isShut(cell) ? [cell] : []));
        return [game.state, game.moves.length, game.timeMs, game.speed, game.head.entered,
            game.state === 'playing' && game.isStuck(), game.body.map(segment => segment.cell),
            sorted(game.beans), sorted(game.keys), sorted(game.boxes), shut];
    });
    console.log(JSON.stringify(trace));
}
