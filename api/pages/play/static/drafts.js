// Keeps the chain that a tab is building, so that a reload does not lose half a turn.

const DRAFT = "schiri:draft";

/** @type {(ticket: Ticket, version: number) => string} */
const occasionOf = ({ id, seat }, version) => `${id}:${seat}:${version}`;

/** @type {(ticket: Ticket, turn: import("./turn.js").Turn) => void} */
export function saveDraft(ticket, { version, chain }) {
  sessionStorage.setItem(DRAFT, JSON.stringify({ occasion: occasionOf(ticket, version), chain }));
}

/** @type {(ticket: Ticket, version: number) => Move[]} */
export function savedDraft(ticket, version) {
  const { occasion, chain } = JSON.parse(sessionStorage.getItem(DRAFT) ?? "{}");
  return occasion === occasionOf(ticket, version) ? chain : [];
}
