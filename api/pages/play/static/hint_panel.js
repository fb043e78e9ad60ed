// Draws the Hint button, and the panel that it opens above the hand.

import { button, el, refill } from "../shared/dom.js";
import { choiceRow } from "./costs.js";
import { adviceOf } from "./hint.js";
import { remainder } from "./marks.js";
import { canAskForHint, hintOf } from "./model.js";
import { words } from "./words.js";

export class HintPanel {
  button = button(words.hint, () => this.actions.toggleHint(), { id: "hint" });
  element = el("div", { class: "advice", "aria-live": "polite" });
  #caption = el("p", { class: "caption" });
  #rows = el("div");
  #why = el("p", { class: "why" });
  #sheet = el("section", { class: "hint" }, this.#caption, this.#rows, this.#why);

  /** @param {import("./table.js").Table} actions */
  constructor(actions) {
    this.actions = actions;
  }

  /** @param {import("./model.js").Table} table */
  draw(table) {
    const { session, turn } = table;
    const hint = hintOf(table);
    // The button stays between turns, so that the prompt does not jump and the focus is kept.
    this.button.hidden = !session.hints || session.seat == null;
    this.button.setAttribute("aria-disabled", String(!canAskForHint(table)));
    this.button.setAttribute("aria-expanded", String(Boolean(hint)));

    if (!hint) refill(this.element);
    else if (hint.choices) this.#drawChoices(turn, hint.choices);
    else refill(this.element, el("section", { class: "hint pending" }, ...this.#wait(hint)));
  }

  /** @param {import("./hint.js").Hint} hint */
  #wait({ failure }) {
    if (!failure) return [el("p", {}, words.thinking)];
    const retry = button(words.retry, () => this.actions.askForHint(), { id: "hint-again" });
    return [el("p", { class: "failure" }, failure), retry];
  }

  /** @param {import("./turn.js").Turn} turn @param {Choice[]} choices */
  #drawChoices(turn, choices) {
    const { shown, chosen, mayGoOn } = adviceOf(turn);
    const rows = shown.map((choice) => {
      const n = choices.indexOf(choice);
      const mark = { choice, isChosen: choice === chosen };
      const row = choiceRow(mark, `choice-${n}`, () => this.actions.chooseHint(n));
      row.classList.toggle("strayed", !remainder(choice, turn.chain));
      return row;
    });
    const hasStrayed = !mayGoOn && !remainder(chosen, turn.chain);
    refill(this.#caption, turn.chain.length ? words.costsOfWholeTurn : words.costs);
    refill(this.#rows, ...rows);
    refill(this.#why, hasStrayed && el("strong", {}, `${words.takeBackFirst} `), chosen.text);
    if (!this.#sheet.parentNode) this.element.replaceChildren(this.#sheet);
  }
}
