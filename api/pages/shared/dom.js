// Builds elements. A string becomes a text node, so a player's name is never read as HTML.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/** @type {(parent: Element, ...children: Child[]) => void} */
export const fill = (parent, ...children) =>
  parent.replaceChildren(...children.flatMap((child) => child || []));

/**
 * Replace the children as `fill` does, unless nothing would change. A button that is replaced under
 * a finger loses the tap, and a screen reader repeats a text that is set again. The focus moves to
 * the new element with the same id, or else to the parent.
 * @type {typeof fill}
 */
export function refill(parent, ...children) {
  const draft = /** @type {Element} */ (parent.cloneNode());
  fill(draft, ...children);
  if (draft.isEqualNode(parent)) return;
  const focused = document.activeElement;
  const hadFocus = parent.contains(focused);
  parent.replaceChildren(...draft.childNodes);
  if (hadFocus) focus(document.getElementById(focused?.id ?? "") ?? parent);
}

/** Give the focus to any element, without scrolling. @param {Element} element */
export function focus(element) {
  const target = /** @type {HTMLElement} */ (element);
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes those that are false or null are left out
 * @param {Child[]} children
 */
export const el = (tag, attributes = {}, ...children) =>
  furnished(document.createElement(tag), attributes, children);

/**
 * Make an SVG element, as `el` makes one of HTML.
 * @type {(tag: keyof SVGElementTagNameMap, attributes: Attributes, ...children: Child[]) => SVGElement}
 */
export const shape = (tag, attributes, ...children) =>
  furnished(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @type {<E extends Element>(element: E, attributes: Attributes, children: Child[]) => E} */
function furnished(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/** @type {(label: Child, action: () => unknown, attributes?: Attributes) => HTMLButtonElement} */
export function button(label, action, attributes = {}) {
  const element = el("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", action);
  return element;
}

/**
 * Make a link that looks like a button.
 * @type {(label: string, href: string, isPrimary?: boolean) => HTMLElement}
 */
export const link = (label, href, isPrimary) =>
  el("a", { href, class: isPrimary ? "button primary" : "button" }, label);

/** @type {(label: string, control: HTMLElement, hint?: string) => HTMLElement} */
export const labelled = (label, control, hint) =>
  el("label", {}, el("span", {}, label), control, hint && el("small", {}, hint));

/** @type {(labels: Record<string, string>, chosen?: string) => HTMLSelectElement} */
export const select = (labels, chosen) =>
  el(
    "select",
    {},
    ...Object.entries(labels).map(([value, label]) =>
      el("option", { value, selected: value === chosen }, label),
    ),
  );

/**
 * Make a screen with one message as its heading, and buttons or links below it.
 * @type {(role: "alert" | "status", text: string, ...ways: Child[]) => HTMLElement}
 */
export const notice = (role, text, ...ways) =>
  el("section", { class: "sheet notice" }, el("h1", {}, el("span", { role }, text)), ...ways);

let hasShownScreen = false;

/**
 * Make this the page's content. Except on the first screen, focus its first heading or alert.
 * @param {Element} screen
 */
export function show(screen) {
  if (screen.isConnected) return;
  document.getElementById("screen")?.replaceChildren(screen);
  scrollTo(0, 0);
  const starts = screen.querySelectorAll("h1, [role=alert]:not(:empty)");
  if (hasShownScreen) focus([...starts].find((it) => it.getClientRects().length) ?? screen);
  hasShownScreen = true;
}
