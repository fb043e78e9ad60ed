// Draws a match: the form or the result at the top, and the rounds so far below it.

import { button, el, link } from "../shared/dom.js";
import { isPassing } from "../shared/failures.js";
import { total } from "../shared/points.js";
import {
  dealersOf,
  dueDealer,
  firstOutOfTurn,
  pinnedRounds,
  undealt,
  withDealerConfirmed,
  withDealMended,
} from "./dealers.js";
import { readEntry } from "./entries.js";
import { roundForm } from "./round_form.js";
import { score, sheetOf } from "./scoring.js";
import { accounts, scoreTable, whyUncounted } from "./sheet.js";
import { replacePad } from "./store.js";
import { updateWarning } from "./warning.js";
import { words } from "./words.js";

/** How long the form waits for the server's check. Then the round is entered, and scored later. */
const CHECK_MS = 3000;

/** @param {string} text */
const heading = (text) => el("h1", {}, text);

/** @type {(sheet: Sheet, winners?: number[]) => HTMLElement} */
function standings({ names, totals }, winners = []) {
  const seats = names.map((name, seat) =>
    el(
      "li",
      { class: winners.includes(seat) ? "seat won" : "seat" },
      el("span", {}, name),
      totals && el("b", {}, total(totals[seat])),
    ),
  );
  return el("ul", { class: "standings" }, ...seats);
}

/** @param {Sheet} sheet */
function result(sheet) {
  const { winners = [], losers = [], why_over } = sheet.results.at(-1) ?? {};
  const named = (/** @type {number[]} */ seats) => seats.map((seat) => sheet.names[seat]);
  return [
    heading(words.won(named(winners))),
    why_over && el("p", {}, why_over),
    losers.length > 0 && el("p", {}, words.lost(named(losers))),
    standings(sheet, winners),
    el("div", { class: "ways" }, link(words.playAgain, "#new", true)),
  ];
}

/** @type {(pad: Pad, sheet: Sheet, commit: Commit) => HTMLElement} */
export function matchScreen(pad, sheet, commit) {
  const { lineup, rounds, correction } = pad;
  const { totals, results, fault, options, decidingTotals = [] } = sheet;
  const dealers = dealersOf(pad);

  /** Store what was just typed, without redrawing the screen. @param {Partial<Pad>} typed */
  function note(typed) {
    const next = { ...pad, ...typed };
    // If another tab came first, `commit` fails too, and says so.
    if (!replacePad(pad, next)) return commit(pad, next);
    pad = next;
    updateWarning();
  }

  /**
   * Store a change, or return the fault if the round at `index` turns out to be impossible.
   * @type {(change: Partial<Pad>, index: number) => Promise<Fault | undefined>}
   */
  async function attempt(change, index) {
    const [base, next] = [pad, { ...pad, ...change }];
    const read = readEntry(lineup, next.rounds[index]);
    if ("fault" in read) return read.fault;
    const scoring = score(next).catch((error) => isPassing(error) || Promise.reject(error));
    await Promise.race([scoring, new Promise((resolve) => setTimeout(resolve, CHECK_MS))]);
    const scored = sheetOf(next);
    if (scored.fault && scored.results.length === index) return scored.fault;
    commit(base, next);
  }

  /** @param {number} index */
  const correct = (index) => commit(pad, { ...pad, correction: { index, entry: rounds[index] } });

  const comingRound = () => [
    el(
      "header",
      {},
      heading(words.round(rounds.length + 1, options.points_limit ? null : options.rounds)),
      decidingTotals.length > 0 && el("small", {}, words.until(decidingTotals)),
    ),
    roundForm(lineup, sheet, {
      totals,
      dealer: dealers[rounds.length],
      entry: pad.draft,
      label: words.enter,
      onInput: (draft) => note({ draft }),
      onSubmit: (entry) => attempt({ rounds: [...rounds, entry], draft: {} }, rounds.length),
    }),
  ];

  /** @param {NonNullable<Pad["correction"]>} correction */
  function earlierRound({ index, entry, isNew }) {
    /** @type {(removed: number, ...added: Entry[]) => Partial<Pad>} */
    const spliced = (removed, ...added) => ({
      rounds: pinnedRounds(pad).toSpliced(index, removed, ...added),
      draft: undealt(pad.draft),
      correction: undefined,
    });
    const remove = () =>
      confirm(words.reallyRemove(index + 1)) && commit(pad, { ...pad, ...spliced(1) });
    const insert = () => commit(pad, { ...pad, correction: { index, entry: {}, isNew: true } });
    return [
      heading(isNew ? words.inserting(index + 1) : words.correct(index + 1)),
      roundForm(lineup, sheet, {
        dealer: isNew ? dueDealer(pad, index) : dealers[index],
        entry,
        label: words.save,
        onInput: (entry) => note({ correction: { index, entry, isNew } }),
        onSubmit: (entry) => attempt(spliced(isNew ? 0 : 1, entry), index),
      }),
      el(
        "div",
        { class: "ways" },
        button(words.cancel, () => commit(pad, { ...pad, correction: undefined })),
        !isNew && button(words.remove, remove),
      ),
      !isNew && el("div", { class: "ways" }, button(words.insert, insert)),
    ];
  }

  /** @param {Fault} fault */
  const impossibleRound = ({ message }) => [
    heading(words.impossible(results.length + 1)),
    el("p", { class: "failure" }, message),
    el(
      "div",
      { class: "ways" },
      button(words.correct(results.length + 1), () => correct(results.length), {
        class: "primary",
      }),
    ),
  ];

  function due() {
    if (correction) return earlierRound(correction);
    if (fault) return impossibleRound(fault);
    if (sheet.isOver) return result(sheet);
    // Offline, no answer says that the match is over, so the pad counts the rounds itself.
    const isComplete = rounds.length >= (options.rounds ?? options.max_rounds ?? Infinity);
    return isComplete ? [heading(words.allEntered), standings(sheet)] : comingRound();
  }

  function brokenDeal() {
    const index = firstOutOfTurn(pad);
    if (index < 0) return undefined;
    const [dealer, due] = [dealers[index], dueDealer(pad, index)].map((seat) => sheet.names[seat]);
    return el(
      "section",
      { class: "sheet broken-deal" },
      el("p", { role: "alert" }, words.outOfTurn(index + 1, dealer, due)),
      el(
        "div",
        { class: "ways" },
        button(words.mendDeal, () => commit(pad, withDealMended(pad)), { class: "primary" }),
        button(words.keepDeal, () => commit(pad, withDealerConfirmed(pad, index))),
      ),
    );
  }

  const uncounted = whyUncounted(pad, sheet);
  const [title, ...rest] = due();
  const past = rounds.length > 0 && [
    el("h2", {}, words.soFar),
    scoreTable(pad, sheet, correction ? undefined : correct),
    ...accounts(sheet),
  ];
  return el(
    "div",
    { class: "sheets" },
    !correction && brokenDeal(),
    el(
      "section",
      { class: "sheet due" },
      title,
      ...rest,
      uncounted && !correction && el("p", { class: "uncounted" }, uncounted),
    ),
    el(
      "section",
      { class: "sheet score-sheet past" },
      ...(past || []),
      el(
        "div",
        { class: "ways" },
        link(words.changeLineup, "#change"),
        link(words.newMatch, "#new"),
      ),
    ),
  );
}
