// Ignores the second half of a double tap or a double key press. The first half often puts another
// control under the finger or in focus, which the second would trigger by accident.

const DOUBLE_TAP_MS = 500;
const FINGER_PX = 32;
const PRESSING_KEYS = ["Enter", " "];

export function dropDoubleTaps() {
  /** @type {MouseEvent | undefined} */
  let tapped;
  /** @type {KeyboardEvent | undefined} */
  let pressed;

  /** @param {MouseEvent} tap */
  function checkTap(tap) {
    // Not every browser counts taps in `detail`, but all leave it at 0 for a keyboard.
    if (tap.detail === 0) return;
    if (tapped && isSoonAfter(tapped, tap) && isNear(tapped, tap)) drop(tap);
    else if (!mayRepeat(tap)) tapped = tap;
  }

  /** @param {KeyboardEvent} press */
  function checkKey(press) {
    const isAgain = press.repeat || (pressed?.key === press.key && isSoonAfter(pressed, press));
    if (isAgain && PRESSING_KEYS.includes(press.key) && !mayRepeat(press)) drop(press);
    else pressed = press;
  }

  addEventListener("click", checkTap, { capture: true });
  addEventListener("keydown", checkKey, { capture: true });
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Tell whether a repeat is wanted: in a field it selects or types, and a pager turns two pages.
 * @param {Event} event
 */
const mayRepeat = ({ target }) =>
  target instanceof Element && target.closest("label, input, .pager");

/** @type {(first: Event, second: Event) => boolean} */
const isSoonAfter = (first, second) => second.timeStamp - first.timeStamp < DOUBLE_TAP_MS;

/** @type {(first: MouseEvent, second: MouseEvent) => boolean} */
const isNear = (first, second) =>
  Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < FINGER_PX;
