// Before the match: taking up an invite, and waiting for the others.

import { post } from "./api.js";
import { el, labelled, show } from "./dom.js";
import { copyButton, form, nameInput } from "./forms.js";
import { inviteLink, join } from "./tickets.js";
import { words } from "./words.js";

/** @type {(id: string, invite: string) => void} */
export function showInvitation(id, invite) {
  const name = nameInput();
  const joining = form(words.join, () => join(id, invite, name.value), labelled(words.name, name));
  show(el("section", { class: "sheet" }, el("h1", {}, words.invited), joining));
}

/** @type {(ticket: Ticket, session: Session, guide: HTMLElement) => void} */
export function showLobby({ id, admin, invites }, session, guide) {
  const rows = session.seats.map((seat) => {
    const invite = !seat.joined && invites?.[seat.seat];
    const link = invite && el("code", { class: "invite" }, inviteLink(id, invite));
    const standing = seat.bot ? words.bot : seat.joined ? words.here : words.notHere;
    return el(
      "li",
      {},
      el("strong", {}, seat.display_name),
      el("span", {}, standing),
      link,
      link && copyButton(words.copyLink, link),
    );
  });
  const start = () => post(`sessions/${id}/start`, { token: admin });
  show(
    el(
      "section",
      { class: "sheet" },
      el("h1", {}, words.waiting),
      el("p", {}, admin ? words.sendLinks : words.beginsWhenFull),
      el("ul", { class: "lobby" }, ...rows),
      guide,
      admin && form(words.startWithBots, start),
    ),
  );
}
