// Draws a seat's chance of winning over a match, as a line and as a table of figures.

import { el, shape } from "../shared/dom.js";
import { language } from "../shared/language.js";
import { costOf } from "./costs.js";
import { isMistake } from "./marks.js";
import { worstOf } from "./review_model.js";
import { words } from "./words.js";

/** @typedef {import("./review_model.js").Review} Review */
/** @typedef {(decision: Decision) => number} Scale */

// One unit of these sizes is about a pixel on a phone.
const [WIDTH, HEIGHT] = [310, 176];
const PLOT = { left: 46, right: WIDTH - 14, top: 38, bottom: HEIGHT - 28 };
const PIN = { y: 15, radius: 12, room: 33 };
const ROOM_FOR_A_NUMBER = 22;

/** @param {number} chance */
const percent = (chance) => chance.toLocaleString(language, { style: "percent" });

/** @param {number} chance */
const heightOf = (chance) => PLOT.bottom - chance * (PLOT.bottom - PLOT.top);

/** @type {Scale} */
const y = ({ played }) => heightOf(played.win_chance);

/** @type {(review: Review, open: (decision: Decision) => void) => HTMLElement} */
export function chart(review, open) {
  const { decisions, length, opened } = review;
  /** @type {Scale} */
  const x = ({ index }) => PLOT.left + (index / length) * (PLOT.right - PLOT.left);
  const points = decisions.map((decision) => `${x(decision)},${y(decision)}`);

  const worst = worstOf(review);
  const places = spread(worst.map(x));

  /**
   * Draw a mistake's numbered pin. The number stands above the plot, where it hides nothing.
   * @type {(decision: Decision, n: number) => SVGElement}
   */
  function pin(decision, n) {
    const group = shape(
      "g",
      { class: "pin", "data-chosen": decision === opened?.decision },
      shape("path", {
        d: `M${places[n]} ${PIN.y + PIN.radius} L${x(decision)} ${PLOT.top} V${y(decision)}`,
      }),
      shape("circle", { cx: x(decision), cy: y(decision), r: 3.5 }),
      shape("circle", { cx: places[n], cy: PIN.y, r: PIN.radius }),
      shape("text", { x: places[n], y: PIN.y }, String(n + 1)),
    );
    group.addEventListener("click", () => open(decision));
    return group;
  }

  const drawing = shape(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": inWords(decisions) },
    ...[0, 0.5, 1].flatMap(level),
    ...rounds(decisions, x),
    // The first point is there twice, so that even a single decision shows.
    shape("polyline", { points: [...points.slice(0, 1), ...points].join(" ") }),
    ...worst.map(pin),
  );
  return el("figure", { class: "chart" }, el("figcaption", {}, words.chances), drawing);
}

/** Move pins apart that would overlap, and keep their order. @param {number[]} wanted */
function spread(wanted) {
  const sorted = wanted.toSorted((a, b) => a - b);
  let last = -Infinity;
  const places = sorted.map((place, n) => {
    const latest = PLOT.right - (sorted.length - 1 - n) * PIN.room;
    last = Math.min(Math.max(place, last + PIN.room), latest);
    return last;
  });
  return wanted.map((place) => places[sorted.indexOf(place)]);
}

/** @param {number} chance */
function level(chance) {
  const height = heightOf(chance);
  return [
    shape("line", { x1: PLOT.left, x2: PLOT.right, y1: height, y2: height }),
    shape("text", { x: PLOT.left - 9, y: height, class: "level" }, percent(chance)),
  ];
}

/**
 * Mark where rounds begin, as many as there is room for.
 * @type {(decisions: Decision[], x: Scale) => SVGElement[]}
 */
function rounds(decisions, x) {
  /** @type {Decision[]} */
  const firsts = [];
  for (const [n, decision] of decisions.entries()) {
    const last = firsts.at(-1);
    const hasRoom = !last || x(decision) - x(last) >= ROOM_FOR_A_NUMBER;
    if (hasRoom && decision.round !== decisions[n - 1]?.round) firsts.push(decision);
  }
  const baseline = HEIGHT - 10;
  return [
    shape("text", { x: 0, y: baseline, class: "axis" }, words.round),
    ...firsts.flatMap((first) => [
      shape("line", { x1: x(first), x2: x(first), y1: PLOT.top, y2: PLOT.bottom + 6 }),
      shape("text", { x: x(first), y: baseline }, String(first.round)),
    ]),
  ];
}

/** @param {Decision[]} decisions */
function inWords(decisions) {
  const chances = decisions.map(({ played }) => played.win_chance);
  if (!chances.length) return words.chances;
  const [first, last] = [chances[0], chances[chances.length - 1]].map(percent);
  const [least, most] = [Math.min(...chances), Math.max(...chances)].map(percent);
  return words.course({ first, last, least, most });
}

/** @param {Review} review */
export function chartAsTable({ decisions }) {
  const headings = [words.round, words.decision, words.chance];
  /** @param {Decision} decision */
  function row({ round, played, by_bot }) {
    const blame = isMistake(played) && `${words.grades[played.grade]}, ${costOf(played)}`;
    const remark = by_bot ? words.byBot : blame;
    return el(
      "tr",
      {},
      el("td", {}, String(round)),
      el("td", {}, played.label, remark && el("small", {}, ` (${remark})`)),
      el("td", {}, percent(played.win_chance)),
    );
  }
  return el(
    "table",
    {},
    el("thead", {}, el("tr", {}, ...headings.map((text) => el("th", { scope: "col" }, text)))),
    el("tbody", {}, ...decisions.map(row)),
  );
}
