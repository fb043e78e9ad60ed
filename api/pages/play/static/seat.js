// Follows a ticket's session, and shows the lobby until there is a table.

import { notice, show } from "../shared/dom.js";
import { gameOf } from "../shared/games.js";
import { Feed } from "./feed.js";
import { Lobby } from "./lobby.js";
import { showNotice } from "./notice.js";
import { look } from "./referee.js";
import { watchForRematch } from "./rematch.js";
import { Table } from "./table.js";
import { words } from "./words.js";

/** @param {Ticket} ticket @param {AbortSignal} signal */
export async function sitDown(ticket, signal) {
  /** @type {Lobby | undefined} */
  let lobby;
  /** @type {Table | undefined} */
  let table;
  const feed = new Feed(ticket, (news) => (table ? table.hear(news) : hearBeforeTheDeal(news)));
  await feed.follow(signal);
  if (table && !signal.aborted) {
    await watchForRematch(ticket, (news) => table?.hearOfRematch(news), signal);
  }

  /** @param {News} news */
  async function hearBeforeTheDeal(news) {
    if (!("session" in news)) {
      return show(notice("status", words.reconnecting));
    }
    const { session } = news;
    if (session.status === "abandoned" && session.version === 0) return showNotice(words.calledOff);
    const game = lobby?.game ?? (await gameOf(session.state, signal));
    if (news.type === "connected" && session.status !== "waiting") {
      table = new Table(feed, game, { ...news, view: await look(session, session) }, signal);
    } else {
      lobby ??= new Lobby(ticket, game, signal);
      lobby.draw(session);
    }
  }
}
