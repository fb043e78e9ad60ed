// Shows a panel that lists each API call with its answer, ready to copy as curl.

import { button, el, fill } from "../shared/dom.js";
import { copyButton } from "../shared/forms.js";
import { words } from "./words.js";

const MOST_CALLS = 200;
const MOST_MESSAGES = 20;

const list = el("div");
const panel = el(
  "aside",
  { id: "calls", hidden: true, "aria-label": words.calls },
  el("p", {}, words.aboutCalls),
  list,
);
document.body.append(panel);

function toggle() {
  panel.hidden = !panel.hidden;
  callsButton.setAttribute("aria-expanded", String(!panel.hidden));
}

export const callsButton = button(el("span", {}, words.calls), toggle, {
  "aria-label": words.calls,
  "aria-controls": panel.id,
  "aria-expanded": "false",
});

/** @param {string} text */
const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** @param {Call} call */
function asCurl({ method, url, headers, body }) {
  const lines = [`curl -N -X ${method} ${quoted(url.href)}`];
  for (const [name, value] of Object.entries(headers)) {
    // The API key stays off the screen, since unlike a token it is good beyond this match.
    lines.push(
      name === "X-API-Key" ? `-H "${name}: $API_KEY"` : `-H ${quoted(`${name}: ${value}`)}`,
    );
  }
  if (body) lines.push(`-d ${quoted(body)}`);
  return lines.join(" \\\n  ");
}

/** @param {string} text */
const indented = (text) =>
  text.startsWith("{") ? JSON.stringify(JSON.parse(text), null, 2) : text;

/**
 * Add a call to the list, and return functions that add its status and its answer.
 * @param {Call} call
 */
export function logCall(call) {
  const root = new URL(".", location.href).pathname;
  const path = call.url.pathname.replace(root, "/").replace(/[0-9a-f]{32}/, "{id}");
  const status = el("b", {}, "…");
  const details = el("div");
  const entry = el("details", {}, el("summary", {}, `${call.method} ${path} `, status), details);
  /** @type {string[]} */
  let answers = [];

  function draw() {
    if (!entry.open) return;
    const curl = el("pre", { class: "curl", tabindex: 0 }, asCurl(call));
    const answer = el("pre", { class: "answer", tabindex: 0 }, answers.map(indented).join("\n\n"));
    fill(details, curl, copyButton(words.copyCurl, curl), answer);
  }

  entry.addEventListener("toggle", draw);
  list.prepend(entry);
  list.children[MOST_CALLS]?.remove();
  return {
    status: (/** @type {string} */ text) => fill(status, text),
    answer(/** @type {string} */ text) {
      answers = [...answers, text].slice(-MOST_MESSAGES);
      draw();
    },
  };
}
