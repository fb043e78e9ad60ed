// One seat at one table: it takes in the feed and the player's taps, and has the screen redrawn.

import { get, post } from "./api.js";
import { el, show } from "./dom.js";
import { Feed } from "./feed.js";
import { howToPlay } from "./guide.js";
import { showLobby } from "./lobby.js";
import { Screen } from "./screen.js";
import { goToTable } from "./tickets.js";
import { Turn } from "./turn.js";
import { explain, words } from "./words.js";

const SCORING_MS = 12_000;
const GLANCE_MS = 500;
const STREAM_LAG_MS = 3000;
const MOST_EVENTS = 100;
const DRAFT = "schiri:draft";

/** @param {Ticket} ticket @param {AbortSignal} signal */
export async function sitDown(ticket, signal) {
  const path = `sessions/${ticket.id}`;
  const { token } = ticket;
  /** @type {Session} */
  let session;
  /** @type {Turn} */
  let turn;
  /** @type {HTMLElement} */
  let guide;
  /** @type {GameEvent[]} */
  let log = [];
  /** The events that ended a round, while they are on show. @type {GameEvent[] | undefined} */
  let scoring;
  let closeScoring = () => {};
  let isOnline = true;
  let taps = Promise.resolve();

  const screen = new Screen(signal, {
    tapCard: (card) => tap(() => turn.tapCard(card)),
    tapField: (field) => tap(() => turn.tapField(field)),
    make: (move) => tap(() => turn.make(move)),
    undo: () => tap(() => turn.chain.length && turn.undo()),
    closeScoring: () => closeScoring(),
    comeBack: () => tap(() => post(`${path}/return`, { token })),
    playAgain: () => tap(playAgain),
    leave: () => confirm(words.reallyLeave) && tap(leave),
  });
  const feed = new Feed(ticket, { connected, moved, changed, disconnected });
  await feed.follow(signal);

  function draw() {
    if (signal.aborted) return;
    if (session.status === "waiting") showLobby(ticket, session, guide);
    else screen.draw({ session, turn, log, scoring, guide, isOnline });
  }

  /** @param {Session} latest @param {GameEvent[]} history */
  async function connected(latest, history) {
    guide ??= howToPlay(await get(`games/${latest.state.game}`), latest.state.options);
    if (latest.status !== "waiting") {
      const resumed = await Turn.of(latest, latest, []);
      for (const move of savedChain(latest)) await resumed.make(move);
      turn = resumed;
    }
    [session, log, isOnline] = [latest, history, true];
    draw();
  }

  /** @param {Schemas["StreamMessage"]} message */
  async function moved(message) {
    if (session.status === "waiting") {
      feed.reconnect(); // a bot has opened the match, and the seats are known only from the session
      return;
    }
    turn = await Turn.of(message, session, message.events);
    log = [...log, ...message.events].slice(-MOST_EVENTS);
    const end = message.events.findIndex(({ type }) => type === "round_scored");
    if (end >= 0 && message.state.turn != null) await showScoring(message.events.slice(0, end + 1));
    draw();
    // Others' moves that have queued up, as behind a scoring, are still shown one by one.
    const isBystander = !message.legal_moves.length && message.events[0]?.seat !== session.seat;
    if (isBystander) await new Promise((resolve) => setTimeout(resolve, GLANCE_MS));
  }

  /** @param {Session} latest */
  async function changed(latest) {
    if (JSON.stringify(latest) === JSON.stringify(session)) return;
    // If it is ahead, its moves are still to come, and must be shown before how they ended.
    if (turn && latest.version > turn.position.version && latest.status !== session.status) return;
    const showsOtherCards = latest.status !== session.status && latest.status !== "over";
    if (showsOtherCards || latest.seat !== session.seat) turn = await Turn.of(latest, latest, []);
    session = latest;
    draw();
  }

  function disconnected() {
    isOnline = false;
    if (turn) draw();
    else show(el("p", { class: "sheet", role: "status" }, words.reconnecting));
  }

  /** The next round waits behind it for a while. @param {GameEvent[]} events */
  async function showScoring(events) {
    scoring = events;
    draw();
    await new Promise((resolve) => {
      closeScoring = () => resolve(null);
      setTimeout(resolve, SCORING_MS);
    });
    scoring = undefined;
  }

  /** Taps are taken in order, each for the turn that was on the screen. @param {() => unknown} action */
  function tap(action) {
    const tapped = turn;
    screen.countTap(+1);
    taps = taps.then(async () => {
      if (tapped === turn && !tapped.isWhole) await carryOut(tapped, action);
      screen.countTap(-1);
      draw();
    });
  }

  /** @param {Turn} tapped @param {() => unknown} action */
  async function carryOut(tapped, action) {
    tapped.refusal = "";
    try {
      await action();
      if (tapped.isWhole) await send(tapped);
      else saveChain(tapped);
    } catch (error) {
      if (tapped.isWhole) tapped.undo();
      tapped.refusal = explain(error);
    }
  }

  /** The new version comes by the stream, like anyone's. @param {Turn} whole */
  async function send(whole) {
    closeScoring();
    await post(`${path}/moves`, {
      token,
      body: { version: whole.position.version, moves: whole.chain },
    });
    setTimeout(() => turn === whole && feed.reconnect(), STREAM_LAG_MS);
  }

  /** So that a reload keeps half a turn too. @param {Turn} unfinished */
  function saveChain({ position: { version }, chain }) {
    sessionStorage.setItem(DRAFT, JSON.stringify({ token, path, version, chain }));
  }

  /** @param {Session} latest @returns {Move[]} */
  function savedChain({ version, status }) {
    const draft = JSON.parse(sessionStorage.getItem(DRAFT) ?? "{}");
    const isCurrent = draft.token === token && draft.path === path && draft.version === version;
    return isCurrent && status === "running" ? draft.chain : [];
  }

  async function playAgain() {
    const { id } = await post(`${path}/rematch`, { token });
    goToTable({ id, seat: ticket.seat, token });
  }

  async function leave() {
    await post(`${path}/leave`, { token });
    location.hash = "";
  }
}
