"""The manual's lines for building a turn play a match of Rucki Zucki."""

import re
import subprocess

from tests.support.programs import NODE, ROOT

# It lays all that it can, but never moves the joker.
PLAYER = """
const [url, bots] = [process.argv[1], [{ seat: 1 }, { seat: 2 }]];
async function post(path, body) {
  body = JSON.stringify({ ...body, bots, views: true, explain: true });
  const response = await fetch(url + path, { method: "POST", body });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}
const setup = { game: "rucki-zucki", players: 3, seed: "phone", options: { rounds: 9 } };
let answer = await post("/states", setup);
while (answer.state.turn !== null) {
  const [{ cards, legal_moves, state }, laid] = [answer.views[0], []];
  const numbers = cards.filter(({ card }) => ![state.joker?.field, "joker"].includes(card));
  for (let next; (next = numbers.find((each) => canLay(each, laid))); ) laid.push(next.card);
  const moves = laid.length ? wholeTurn(cards, laid) : legal_moves.slice(-1);
  answer = await post("/moves/apply", { state: answer.state, seat: 0, moves });
  if (cards.some(({ card, playable }) => !playable && laid.includes(card))) console.log("opened");
  if (laid.length === cards.length) console.log("out");
}
"""


def test_each_turn_takes_one_request(server):
    (lines,) = re.findall(r"```js\n([^`]*)```", (ROOT / "docs/phones.md").read_text())
    command = [NODE, "--input-type=module", "--eval", lines + PLAYER, server.url]
    assert set(subprocess.check_output(command, text=True).split()) == {"opened", "out"}
