// Draws the lines above the prompt, which say what has happened since the player last moved.

import { el, refill } from "../shared/dom.js";
import { inRuns, newsOf } from "./history.js";
import { viewOf } from "./turn.js";
import { words } from "./words.js";

export class NewsLines {
  #text = el("span");
  element = el("p", { class: "news" }, this.#text);

  constructor() {
    const watcher = new ResizeObserver(() => this.#offerScrolling());
    for (const part of [this.element, this.#text]) watcher.observe(part);
  }

  /** @param {import("./model.js").Table} table */
  draw({ session, turn, updates }) {
    const events = turn.chain.length ? viewOf(turn).events : newsOf(updates, session.seat);
    const sentences = inRuns(events).flatMap(([first, ...more]) =>
      more.length ? [first.text, words.thenAlso(more.map(({ card }) => card))] : first.text,
    );
    refill(this.#text, sentences.join(" "));
  }

  /**
   * Let the keyboard scroll the news if it overflows. Its box never grows, or the table would
   * shrink.
   */
  #offerScrolling() {
    const { element } = this;
    if (element.scrollHeight > element.clientHeight + 1) element.tabIndex = 0;
    else element.removeAttribute("tabindex");
  }
}
