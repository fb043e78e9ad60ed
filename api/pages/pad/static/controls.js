// What the set-up and a round's form share.

/**
 * Enter leads on to the next of these that is empty, before it sends the form.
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
