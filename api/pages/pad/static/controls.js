// Holds the keyboard handling that the set-up and a round's form share.

/**
 * Make Enter move to the next empty input, and send the form only if none follows.
 * @param {HTMLInputElement[]} inputs
 */
export function chain(inputs) {
  for (const [n, input] of inputs.entries()) {
    input.enterKeyHint = n < inputs.length - 1 ? "next" : "done";
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      const next = inputs
        .slice(n + 1)
        .find(({ value, disabled, offsetParent }) => !value && !disabled && offsetParent);
      if (next) event.preventDefault();
      next?.focus();
    });
  }
}
