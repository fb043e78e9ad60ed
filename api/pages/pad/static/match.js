// The screen of a match: what is due at the top, and the rounds so far below it.

import { button, el, link } from "../play/dom.js";
import { readEntry } from "./entries.js";
import { GAMES } from "./games.js";
import { roundForm } from "./round_form.js";
import { score } from "./scoring.js";
import { accounts, scoreTable, total, whyUncounted } from "./sheet.js";
import { replacePad } from "./store.js";
import { updateWarning } from "./warning.js";
import { words } from "./words.js";

/** @param {string} text */
const heading = (text) => el("h1", { tabindex: -1 }, text);

/**
 * Nobody is known to deal a round that follows an uncounted one.
 * @type {(lineup: Lineup, sheet: Sheet, index: number) => HTMLElement | false}
 */
function roles({ game, dealer: first }, { names, starters, results }, index) {
  const dealer = index ? results[index - 1]?.next_dealer : first;
  const name = (/** @type {number} */ seat) => el("bdi", {}, names[seat]);
  const opens = GAMES[game].hasTricks ? words.calls : words.begins;
  return (
    dealer != null &&
    el(
      "p",
      { class: "roles" },
      name(dealer),
      ` ${words.deals}, `,
      name(starters[dealer]),
      ` ${opens}.`,
    )
  );
}

/** @param {Sheet} sheet */
function result({ names, totals, results }) {
  const { winners = [], losers = [] } = results.at(-1) ?? {};
  const named = (/** @type {number[]} */ seats) => seats.map((seat) => names[seat]);
  const standings = names.map((name, seat) =>
    el(
      "li",
      { class: winners.includes(seat) ? "seat won" : "seat" },
      el("span", {}, name),
      el("b", {}, total(totals[seat])),
    ),
  );
  return [
    heading(words.won(named(winners))),
    losers.length > 0 && el("p", {}, words.lost(named(losers))),
    el("ul", { class: "standings" }, ...standings),
    el("div", { class: "ways" }, link(words.playAgain, "#new", true)),
  ];
}

/** @type {(pad: Pad, sheet: Sheet, commit: Commit) => HTMLElement} */
export function matchScreen(pad, sheet, commit) {
  const { lineup, rounds, correction } = pad;
  const { names, totals, results, fault } = sheet;

  /** Stores a keystroke, and leaves the screen as it is. @param {Partial<Pad>} typed */
  function note(typed) {
    const next = { ...pad, ...typed };
    // If another tab came first, `commit` fails too, and says so.
    if (!replacePad(pad, next)) return commit(pad, next);
    pad = next;
    updateWarning();
  }

  /**
   * Stores a change once it is scored, unless the round at `index` cannot be.
   * @type {(change: Partial<Pad>, index: number) => Promise<Fault | undefined>}
   */
  async function attempt(change, index) {
    const [base, next] = [pad, { ...pad, ...change }];
    const read = readEntry(lineup, next.rounds[index]);
    if ("fault" in read) return read.fault;
    const scored = await score(next);
    if (scored.fault && scored.results.length === index) return scored.fault;
    commit(base, next);
  }

  /** @param {number} index */
  const correct = (index) => commit(pad, { ...pad, correction: { index, entry: rounds[index] } });

  const comingRound = () => [
    heading(words.round(rounds.length + 1, sheet.options.rounds)),
    roles(lineup, sheet, rounds.length),
    roundForm(lineup, {
      names,
      totals,
      entry: pad.draft,
      label: words.enter,
      onInput: (draft) => note({ draft }),
      onSubmit: (entry) => attempt({ rounds: [...rounds, entry], draft: {} }, rounds.length),
    }),
  ];

  /** @param {NonNullable<Pad["correction"]>} correction */
  function earlierRound({ index, entry }) {
    const close = (kept = rounds) => commit(pad, { ...pad, rounds: kept, correction: undefined });
    const remove = () =>
      confirm(words.reallyRemove(index + 1)) && close(rounds.toSpliced(index, 1));
    return [
      heading(words.correct(index + 1)),
      roles(lineup, sheet, index),
      roundForm(lineup, {
        names,
        entry,
        label: words.save,
        onInput: (entry) => note({ correction: { index, entry } }),
        onSubmit: (entry) =>
          attempt({ rounds: rounds.with(index, entry), correction: undefined }, index),
      }),
      el(
        "div",
        { class: "ways" },
        button(words.cancel, () => close()),
        button(words.remove, remove),
      ),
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
    return sheet.isOver ? result(sheet) : comingRound();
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
    el(
      "section",
      { class: "sheet due" },
      title,
      ...rest,
      uncounted && !correction && el("p", { class: "uncounted" }, uncounted),
    ),
    el(
      "section",
      { class: "sheet past" },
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
