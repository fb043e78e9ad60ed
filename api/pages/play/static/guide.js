// A game's rules and options, from what GET /games says about them.

import { el, labelled, select } from "./dom.js";
import { Refusal } from "./failures.js";
import { complain } from "./forms.js";
import { language, words } from "./words.js";

/** @typedef {Schemas["OptionInfo"]} Option */

/** @type {(option: Option) => [HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement, () => unknown]} */
function control({ type, range, choices = [], labels = [], default: usual }) {
  if (type === "boolean") {
    const box = el("input", { type: "checkbox", checked: usual === true });
    return [box, () => box.checked && !box.disabled];
  }
  if (type === "integer") {
    const number = el("input", { type: "number", ...range, placeholder: String(usual ?? "") });
    return [number, () => (number.value ? number.valueAsNumber : undefined)];
  }
  if (type === "string") {
    const list = select(Object.fromEntries(choices.map((c, n) => [c, labels[n]])), String(usual));
    return [list, () => list.value];
  }
  const text = el("textarea", { placeholder: "JSON", rows: 1 });
  return [text, () => (text.value.trim() ? parsed(text.value) : undefined)];
}

/** What is no JSON is sent as text, and the API says what it expects. @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** @param {Game} game */
export function optionFields(game) {
  const options = Object.entries(game.options);
  const controls = Object.fromEntries(options.map(([name, option]) => [name, control(option)]));
  const fields = options.map(([name, { title, description, needs }]) => {
    const [input] = controls[name];
    input.name = name;
    if (needs) {
      const [needed, isOn] = controls[needs];
      input.disabled = !isOn();
      needed.addEventListener("change", () => input.toggleAttribute("disabled", !isOn()));
    }
    return labelled(title, input, description);
  });
  const read = () => Object.fromEntries(options.map(([name]) => [name, controls[name][1]()]));

  /** If the API has refused an option, says so at its field. @param {unknown} error */
  function blame(error) {
    const fault = error instanceof Refusal ? error.problem.errors?.[0] : undefined;
    const name = fault?.pointer?.match(/^\/options\/(\w+)/)?.[1] ?? "";
    if (!fault || !controls[name]) throw error;
    const { title } = game.options[name];
    // The API words its causes for developers, and in English only.
    const cause = language === "en" ? ` ${fault.detail}` : "";
    complain(controls[name][0], words.cannotUse(title) + cause);
  }
  return { fields, read, blame };
}

/** The rules, and the variants among `options` that are switched on. @param {Game} game */
export function howToPlay(game, options = {}) {
  const variants = Object.entries(options)
    .filter(([name, value]) => typeof value === "boolean" && value !== game.options[name].default)
    .map(([name, isOn]) => {
      const { title, description } = game.options[name];
      return isOn ? `${title}: ${description}` : words.without(title);
    });
  const paragraphs = [...game.how_to_play, ...variants].map((text) => el("p", {}, text));
  return el("details", {}, el("summary", {}, words.howToPlay), ...paragraphs);
}
