// Builds the form for a new table. GET /games says which games, seats and options there are.

import { post } from "../shared/api.js";
import { everyoneNeedsKey } from "../shared/api_key.js";
import { el, fill, labelled, refill, select } from "../shared/dom.js";
import { form, nameInput } from "../shared/forms.js";
import { optionFields } from "../shared/options.js";
import { fitPlayers, gamePicker, playersPicker } from "../shared/pickers.js";
import { changingGuide } from "./guide.js";
import { join, requireRoom } from "./tickets.js";
import { words } from "./words.js";

const BOT_NAMES = ["Berta", "Carlo", "Dora", "Emil", "Frida", "Gustav"];
/** How many seconds a bot waits before it moves, at each pace. @type {Record<string, number>} */
const BOT_DELAYS = { calm: 1.5, brisk: 0.6, instant: 0 };
const CLOCK_SECONDS = [0, 15, 60, 300];
/**
 * The seconds per turn among friends. They allow a break, but nobody can stall the match for good.
 */
const CLOCK_AMONG_FRIENDS = 300;
const FRIEND = "friend";

/** @typedef {NonNullable<Schemas["BotSeat"]["level"]>} Level */

/**
 * Make the fields for the number of players, and for who sits on each seat but the host's.
 * @param {Game[]} games
 */
function seatFields(games) {
  const most = Math.max(...games.map((game) => game.players.max));
  const players = playersPicker();
  const others = Array.from({ length: most - 1 }, () => select(words.who, "steady"));
  const rows = others.map((other, n) => labelled(words.player(n + 2), other));
  const taken = () => Number(players.value) - 1;
  const hideEmptySeats = () => {
    for (const [n, row] of rows.entries()) row.hidden = n >= taken();
  };
  players.addEventListener("change", hideEmptySeats);

  /** @param {Game} game */
  function fitTo(game) {
    fitPlayers(players, game);
    hideEmptySeats();
  }

  const whoSits = () =>
    others.slice(0, taken()).map((other) => /** @type {Level | typeof FRIEND} */ (other.value));
  const hasFriend = () => whoSits().includes(FRIEND);

  /** @param {string} host the host's name, which no bot gets */
  function read(host) {
    const seated = whoSits();
    const free = BOT_NAMES.filter((name) => name.toLowerCase() !== host.trim().toLowerCase());
    return {
      players: seated.length + 1,
      bots: seated.flatMap((level, n) => (level === FRIEND ? [] : { seat: n + 1, level })),
      names: [null, ...seated.map((level, n) => (level === FRIEND ? null : free[n]))],
      // An undo can reveal coming cards, so it is allowed only against bots.
      undo: !hasFriend(),
    };
  }
  return { fields: [labelled(words.players, players), ...rows], fitTo, hasFriend, read };
}

/**
 * Return a function that runs `suggest`, but only until the host has set the control.
 * @type {(control: HTMLElement, suggest: () => void) => () => void}
 */
function untilDecided(control, suggest) {
  let isDecided = false;
  control.addEventListener("change", () => {
    isDecided = true;
  });
  return () => isDecided || suggest();
}

/**
 * Make the checkbox for hints. It suggests them against bots alone, and not among friends.
 * @param {() => boolean} hasFriend
 */
function hintsField(hasFriend) {
  const box = el("input", { type: "checkbox", name: "hints", checked: true });
  const suggest = untilDecided(box, () => {
    box.checked = !hasFriend();
  });
  const field = el("div", { class: "variants" }, labelled(words.hints, box, words.aboutHints));
  return { field, suggest, read: () => ({ hints: box.checked }) };
}

/** @param {() => boolean} hasFriend */
function keyWarning(hasFriend) {
  const field = el("p", { role: "alert", class: "failure" });
  const suggest = () => refill(field, everyoneNeedsKey() && hasFriend() && words.friendsNeedKey);
  return { field, suggest };
}

/** @param {() => boolean} hasFriend */
function timingFields(hasFriend) {
  const durations = Object.fromEntries(CLOCK_SECONDS.map((n) => [n, words.duration(n)]));
  const clock = Object.assign(select(durations), { name: "clock" });
  const pace = Object.assign(select(words.paces), { name: "pace" });
  const suggest = untilDecided(clock, () => {
    clock.value = String(hasFriend() ? CLOCK_AMONG_FRIENDS : 0);
  });
  const read = () => ({
    clock: Number(clock.value) ? { seconds: Number(clock.value) } : undefined,
    bot_delay: BOT_DELAYS[pace.value],
  });
  return { fields: [labelled(words.clock, clock), labelled(words.pace, pace)], suggest, read };
}

/** @param {Game} game */
const gistOf = (game) => `${game.how_to_play[0].split(". ")[0]}.`;

/** @param {Game[]} games */
export function setup(games) {
  const [name, seats] = [nameInput(), seatFields(games)];
  const [hints, timing] = [hintsField(seats.hasFriend), timingFields(seats.hasFriend)];
  const warning = keyWarning(seats.hasFriend);
  const options = games.map((game) => optionFields(game));
  const [variants, guide] = [el("div", { class: "variants" }), changingGuide(games[0])];
  let chosen = 0;
  const updateGuide = () => guide.follow(games[chosen], options[chosen].peek());
  variants.addEventListener("change", updateGuide);

  /** @param {number} index */
  function choose(index) {
    chosen = index;
    seats.fitTo(games[chosen]);
    fill(variants, ...options[chosen].fields);
  }

  async function create() {
    const chosenOptions = options[chosen].read();
    if (!chosenOptions) return;
    requireRoom();
    const created = await post("/sessions", {
      idempotencyKey: crypto.getRandomValues(new Uint32Array(6)).join("-"),
      body: {
        game: /** @type {State["game"]} */ (games[chosen].game),
        options: chosenOptions,
        ...seats.read(name.value),
        ...hints.read(),
        ...timing.read(),
        seating: "invite",
        start: "when_full",
        rematch_policy: "when_all_ask",
      },
    }).catch(options[chosen].blame);
    if (!created) return;
    const { id, admin_token: admin, invites } = created;
    await join(id, invites?.[0] ?? "", name.value, { admin, invites });
  }

  choose(0);
  const grid = { class: "fields" };
  const fields = [
    el("div", grid, labelled(words.name, name), ...seats.fields),
    warning.field,
    hints.field,
    el(
      "details",
      {},
      el("summary", {}, words.variants),
      el("div", grid, ...timing.fields),
      variants,
    ),
    guide.element,
  ];
  const picker = gamePicker(games, chosen, choose, gistOf);
  picker.addEventListener("change", updateGuide);
  const heading = el("h1", {}, words.newTable);
  const sheet = el(
    "section",
    { class: "sheet setup" },
    heading,
    picker,
    form(words.deal, create, ...fields),
  );
  // Another game, or another number of players, can take a friend's seat away too.
  for (const { suggest } of [hints, timing, warning]) sheet.addEventListener("change", suggest);
  return sheet;
}
