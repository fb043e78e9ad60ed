// Builds the form that says who plays what. GET /games supplies the games, seats and options.

import { el, fill, labelled, link, select } from "../shared/dom.js";
import { form } from "../shared/forms.js";
import { optionFields } from "../shared/options.js";
import { fitPlayers, gamePicker, playersPicker } from "../shared/pickers.js";
import { chain } from "./controls.js";
import { GAMES } from "./games.js";
import { provisionalNames } from "./scoring.js";
import { words } from "./words.js";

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
  const players = playersPicker(before?.names.length);
  const dealer = select({ [before?.dealer ?? 0]: "" });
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
    fitTo(game) {
      fitPlayers(players, game);
      refresh();
    },
    read: () => ({ names: names(), dealer: Number(dealer.value) }),
  };
}

/**
 * @param {Game[]} offered
 * @param {Lineup | undefined} before what the form starts with
 * @param {boolean} keepsRounds if so, the game and the number of players cannot change
 * @param {(lineup: Lineup) => Promise<void>} save
 */
export function setup(offered, before, keepsRounds, save) {
  const games = offered.filter(({ game }) => game in GAMES);
  const seats = seatFields(games, before, keepsRounds);
  const variants = games.map((game) =>
    optionFields(
      game,
      GAMES[idOf(game)].variants,
      game.game === before?.game ? before.options : {},
    ),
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

  async function submit() {
    const options = variants[chosen].read();
    if (!options) return;
    await save({ game: idOf(games[chosen]), ...seats.read(), options }).catch(
      variants[chosen].blame,
    );
  }

  return el(
    "section",
    { class: "sheet setup" },
    el("h1", {}, keepsRounds ? words.changeLineup : words.newMatch),
    !before && el("p", {}, words.purpose),
    !keepsRounds && gamePicker(games, chosen, choose),
    form(
      keepsRounds ? words.save : words.start,
      submit,
      seats.fields,
      el("details", {}, el("summary", {}, words.variants), shownVariants),
    ),
    before && el("div", { class: "ways" }, link(words.back, "#")),
  );
}
