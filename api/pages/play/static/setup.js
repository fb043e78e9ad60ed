// The form for a new table. GET /games says which games, seats and options there are.

import { get, post } from "./api.js";
import { el, fill, labelled, select, show } from "./dom.js";
import { form, nameInput } from "./forms.js";
import { howToPlay, optionFields } from "./guide.js";
import { join } from "./tickets.js";
import { words } from "./words.js";

const BOT_NAMES = ["Berta", "Carlo", "Dora", "Emil", "Frida"];
/** In seconds. @type {Record<string, number>} */
const BOT_DELAYS = { calm: 1.5, brisk: 0.6, instant: 0 };
const FRIEND = "friend";

/** Who sits on each seat but the first. @param {Game} game */
function seatFields({ players: { min, max } }) {
  const counts = Array.from({ length: max - min + 1 }, (_, n) => String(min + n));
  const players = select(Object.fromEntries(counts.map((count) => [count, count])), "3");
  const others = Array.from({ length: max - 1 }, () => select(words.who, "steady"));
  const rows = others.map((other, n) => labelled(words.player(n + 2), other));
  const taken = () => Number(players.value) - 1;
  const hideEmptySeats = () => {
    for (const [n, row] of rows.entries()) row.hidden = n >= taken();
  };
  players.addEventListener("change", hideEmptySeats);
  hideEmptySeats();

  function read() {
    const seated = others.slice(0, taken()).map((other) => other.value);
    return {
      players: seated.length + 1,
      bots: seated.flatMap((level, n) => (level === FRIEND ? [] : { seat: n + 1, level })),
      names: [null, ...seated.map((level, n) => (level === FRIEND ? null : BOT_NAMES[n]))],
    };
  }
  return { fields: [labelled(words.players, players), ...rows], read };
}

/** @type {(game: Game, name: HTMLInputElement) => HTMLElement} */
function formFor(game, name) {
  const seats = seatFields(game);
  const options = optionFields(game);
  const clock = Object.assign(select(words.clocks), { name: "clock" });
  const pace = Object.assign(select(words.paces), { name: "pace" });

  async function create() {
    const body = {
      game: game.game,
      ...seats.read(),
      options: options.read(),
      seating: "invite",
      start: "when_full",
      clock: Number(clock.value) ? { seconds: Number(clock.value) } : undefined,
      bot_delay: BOT_DELAYS[pace.value],
    };
    /** @type {Schemas["CreatedSession"]} */
    const { id, admin_token: admin, invites } = await post("sessions", { body });
    await join(id, invites?.[0] ?? "", name.value, { admin, invites });
  }

  const grid = { class: "fields" };
  const timing = el("div", grid, labelled(words.clock, clock), labelled(words.pace, pace));
  return form(
    words.deal,
    create,
    el("div", grid, labelled(words.name, name), ...seats.fields),
    el("details", {}, el("summary", {}, words.variants), timing, ...options.fields),
    howToPlay(game),
  );
}

/** @param {AbortSignal} signal */
export async function showSetup(signal) {
  /** @type {Schemas["GameList"]} */
  const { games } = await get("games", { signal });
  const name = nameInput();
  const chosen = el("div");
  const choices = games.map((game, n) => {
    const radio = el("input", { type: "radio", name: "game", value: game.game, checked: n === 0 });
    radio.addEventListener("change", () => fill(chosen, formFor(game, name)));
    const gist = `${game.how_to_play[0].split(". ")[0]}.`;
    return el("label", {}, radio, el("strong", {}, game.title), el("small", {}, gist));
  });
  fill(chosen, formFor(games[0], name));
  const picker = el(
    "div",
    { class: "games", role: "radiogroup", "aria-label": words.game },
    ...choices,
  );
  show(el("section", { class: "sheet" }, el("h1", {}, words.newTable), picker, chosen));
}
