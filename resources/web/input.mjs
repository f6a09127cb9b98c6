// Turns keys, swipes and buttons into directions and the names of actions.

const directions = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];
/** By their place on the keyboard, whatever its layout. */
const letters = ['KeyW', 'KeyD', 'KeyS', 'KeyA'];
/** @type {Record<string, string>} */
const shortcuts = {u: 'undo', z: 'undo', backspace: 'undo', r: 'restart', h: 'hint', p: 'pause',
    ' ': 'pause', escape: 'list', enter: 'next'};
const swipePixels = 22;

/**
 * @param {HTMLElement} surface Where swipes count.
 * @param {(direction: number) => void} steer
 * @param {(action: string) => void} act
 */
export function listen(surface, steer, act) {
    addEventListener('keydown', event => {
        const key = event.key.toLowerCase();
        const pressesButton = event.target instanceof HTMLButtonElement && event.target.offsetParent
            && [' ', 'enter'].includes(key);
        if (!surface.offsetParent || pressesButton || event.altKey
            || ((event.ctrlKey || event.metaKey) && key !== 'z'))
            return;
        const direction = event.ctrlKey || event.metaKey ? -1
            : Math.max(directions.indexOf(event.key), letters.indexOf(event.code));
        // A layout without Latin letters has them in their usual places.
        const action = shortcuts[key] ?? (key > 'z' ? shortcuts[event.code.slice(3).toLowerCase()] : '');
        if (direction < 0 && !action)
            return;
        event.preventDefault();
        if (direction >= 0 && !event.repeat)
            steer(direction);
        else if (direction < 0)
            act(event.repeat ? `${action}Again` : action);
    });

    /** @type {{x: number, y: number, direction?: number} | undefined} */
    let swipe;
    surface.onpointerdown = event => {
        swipe = {x: event.clientX, y: event.clientY};
        surface.setPointerCapture(event.pointerId);
    };
    surface.onlostpointercapture = () => {
        swipe = undefined;
    };
    // Or the browser would take a swipe for a fling, and swallow the next tap to stop it.
    surface.addEventListener('touchstart', event => event.preventDefault(), {passive: false});
    // A finger that changes direction turns again without lifting.
    surface.onpointermove = ({clientX: x, clientY: y}) => {
        if (!swipe || Math.hypot(x - swipe.x, y - swipe.y) < swipePixels)
            return;
        const direction = (Math.round(Math.atan2(x - swipe.x, swipe.y - y) * 2 / Math.PI) + 4) % 4;
        if (direction !== swipe.direction)
            steer(direction);
        swipe = {x, y, direction};
    };

    // In another page's frame, keys only arrive once it has the focus.
    addEventListener('pointerdown', () => focus());
    for (const button of document.querySelectorAll('button')) {
        const {direction, action} = button.dataset;
        // A click leaves the focus where it is, so that Space does not press the button again.
        button.onmousedown = event => event.preventDefault();
        button.onpointerdown = () => direction && steer(Number(direction));
        button.onclick = event => {
            if (action)
                act(action);
            else if (event.detail === 0 && !event.pointerType)
                steer(Number(direction));
        };
    }
}
