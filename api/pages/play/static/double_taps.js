// A tap often puts another control under the finger. So the second half of a double tap is dropped,
// whatever it lands on.

const DOUBLE_TAP_MS = 500;
const FINGER_PX = 32;

export function dropDoubleTaps() {
  /** @type {MouseEvent | undefined} */
  let first;
  // Not every browser counts taps in `detail`, but all leave it at 0 for a keyboard.
  const drop = (/** @type {MouseEvent} */ tap) => {
    if (tap.detail === 0 || mayRepeat(tap)) return;
    if (first && isRepeat(first, tap)) {
      tap.preventDefault();
      tap.stopPropagation();
    } else {
      first = tap;
    }
  };
  addEventListener("click", drop, { capture: true });
}

/** In a field a double click selects a word, or counts up twice. A pager turns twice. @param {MouseEvent} tap */
const mayRepeat = ({ target }) => target instanceof Element && target.closest("label, .pager");

/** @type {(first: MouseEvent, second: MouseEvent) => boolean} */
const isRepeat = (first, second) =>
  second.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
  Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < FINGER_PX;
