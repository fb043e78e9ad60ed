// Remembers a tab's unsent moves and the round result that it has closed, so that a reload neither
// loses the moves nor shows the result again.

import { tabStorage } from "../shared/storage.js";

const DRAFT = "schiri:draft";
const RESULT_READ = "schiri:result-read";

/** @type {(ticket: Ticket, moment?: number) => string} */
const occasionOf = ({ id, seat }, moment) => `${id}:${seat}:${moment}`;

/** @type {(ticket: Ticket, turn: import("./turn.js").Turn) => void} */
export function saveDraft(ticket, { version, chain }) {
  tabStorage.note(DRAFT, JSON.stringify({ occasion: occasionOf(ticket, version), chain }));
}

/** @type {(ticket: Ticket, version: number) => Move[]} */
export function savedDraft(ticket, version) {
  const { occasion, chain } = tabStorage.readJson(DRAFT) ?? {};
  return occasion === occasionOf(ticket, version) ? chain : [];
}

/** @type {(ticket: Ticket, scored: GameEvent) => void} */
export const noteAsRead = (ticket, { index }) =>
  tabStorage.note(RESULT_READ, occasionOf(ticket, index));

/** @type {(ticket: Ticket, scored: GameEvent) => boolean} */
export const wasRead = (ticket, { index }) =>
  tabStorage.read(RESULT_READ) === occasionOf(ticket, index);
