// The form that says who plays what. GET /games knows the games, their seats and their variants.

import { el, fill, labelled, link, select } from "../play/dom.js";
import { complain, form } from "../play/forms.js";
import { optionFields } from "../play/guide.js";
import { chain, numberInput } from "./controls.js";
import { wholeNumber } from "./entries.js";
import { GAMES } from "./games.js";
import { provisionalNames } from "./scoring.js";
import { words } from "./words.js";

const USUAL_PLAYERS = 3;

/** @param {Game} game */
const idOf = (game) => /** @type {Lineup["game"]} */ (game.game);

/**
 * @param {Game[]} games
 * @param {Lineup | undefined} before
 * @param {boolean} isFixed whether the number of players must stay
 */
function seatFields(games, before, isFixed) {
  const most = Math.max(...games.map(({ players }) => players.max));
  const inputs = Array.from({ length: most }, (_, seat) =>
    el("input", { value: before?.names[seat], maxlength: 40, dir: "auto", autocomplete: "off" }),
  );
  const rows = inputs.map((input, seat) => labelled(words.player(seat + 1), input));
  const usual = String(before?.names.length ?? USUAL_PLAYERS);
  const [players, dealer] = [select({ [usual]: usual }), select({ [before?.dealer ?? 0]: "" })];
  players.disabled = isFixed;
  chain(inputs);

  // A pasted name may bring a tab along, which the API refuses.
  const names = () =>
    inputs
      .slice(0, Number(players.value))
      .map(({ value }) => value.replace(/\p{Cc}/gu, " ").trim());

  function refresh() {
    const [seated, chosen] = [provisionalNames(names()), Number(dealer.value)];
    for (const [seat, row] of rows.entries()) row.hidden = seat >= seated.length;
    fill(dealer, ...seated.map((name, seat) => el("option", { value: seat }, name)));
    dealer.selectedIndex = chosen < seated.length ? chosen : 0;
  }
  for (const control of [players, ...inputs]) control.addEventListener("input", refresh);

  return {
    fields: el(
      "div",
      { class: "fields" },
      labelled(words.players, players),
      el("small", {}, words.clockwise),
      ...rows,
      el("div", { class: "wide" }, labelled(words.firstDealer, dealer)),
    ),
    /** @param {Game} game */
    fitTo({ players: { min, max } }) {
      const kept = Math.min(max, Math.max(min, Number(players.value)));
      const counts = Array.from({ length: max - min + 1 }, (_, n) => String(min + n));
      fill(players, ...counts.map((count) => el("option", {}, count)));
      players.value = String(kept);
      refresh();
    },
    read: () => ({ names: names(), dealer: Number(dealer.value) }),
  };
}

/** @param {Game} game @param {Record<string, unknown>} chosen */
function variantFields(game, chosen = {}) {
  const options = GAMES[idOf(game)].variants.map((name) => ({ name, ...game.options[name] }));
  const switches = optionFields({
    ...game,
    options: Object.fromEntries(
      options
        .filter(({ type }) => type === "boolean")
        .map((option) => [
          option.name,
          { ...option, default: chosen[option.name] ?? option.default },
        ]),
    ),
  });
  const numbers = options.flatMap(({ name, title, description, range, default: usual }) => {
    const [value, placeholder] = [chosen[name], usual].map((number) => String(number ?? ""));
    const input = numberInput({ name, value, placeholder });
    return range ? { input, range, field: labelled(title, input, description) } : [];
  });

  /** Gives nothing if it has to complain. */
  function read() {
    const values = switches.read();
    for (const { input, range } of numbers.filter(({ input }) => input.value.trim())) {
      const number = wholeNumber(input.value);
      if (number === undefined || number < range.min || number > range.max) {
        return void complain(input, words.outOfRange(range.min, range.max));
      }
      values[input.name] = number;
    }
    return values;
  }
  return { fields: [...switches.fields, ...numbers.map(({ field }) => field)], read };
}

/**
 * @param {Game[]} offered
 * @param {Lineup | undefined} before what the form starts with
 * @param {boolean} keepsRounds so the game and the number of players must stay
 * @param {(lineup: Lineup) => Promise<void>} save
 */
export function setup(offered, before, keepsRounds, save) {
  const games = offered.filter(({ game }) => game in GAMES);
  const seats = seatFields(games, before, keepsRounds);
  const variants = games.map((game) =>
    variantFields(game, game.game === before?.game ? before.options : {}),
  );
  const shownVariants = el("div", { class: "variants" });
  let chosen = 0;

  /** @param {number} index */
  function choose(index) {
    chosen = index;
    seats.fitTo(games[index]);
    fill(shownVariants, ...variants[index].fields);
  }
  choose(before ? games.map(idOf).indexOf(before.game) : 0);

  const choices = games.map(({ game, title }, n) => {
    const radio = el("input", { type: "radio", name: "game", value: game, checked: n === chosen });
    radio.addEventListener("change", () => choose(n));
    return el("label", {}, radio, el("strong", {}, title));
  });

  async function submit() {
    const options = variants[chosen].read();
    if (options) await save({ game: idOf(games[chosen]), ...seats.read(), options });
  }

  return el(
    "section",
    { class: "sheet" },
    el("h1", { tabindex: -1 }, keepsRounds ? words.changeLineup : words.newMatch),
    !before && el("p", {}, words.purpose),
    !keepsRounds &&
      el("div", { class: "games", role: "radiogroup", "aria-label": words.game }, ...choices),
    form(
      keepsRounds ? words.save : words.start,
      submit,
      seats.fields,
      el("details", {}, el("summary", {}, words.variants), shownVariants),
    ),
    before && el("div", { class: "ways" }, link(words.back, "#")),
  );
}
