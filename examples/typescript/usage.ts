// npm ci && npm run generate && npm run check
import type { components } from "./schiri.js";

type Schemas = components["schemas"];

const state: Schemas["State"] = {
  game: "twenty-four",
  turn: 1,
  trump: "green",
  won: [2, 1, 1],
  hands: [["?"], ["red-3", "white-24"], ["?", "?"]],
  trick: [{ seat: 0, card: "red-1", order: "one_high" }],
};

export async function whyNot(move: Schemas["Move"]): Promise<string | undefined> {
  const body: Schemas["ValidateRequest"] = { state, move };
  const response = await fetch("/moves/validate", { method: "POST", body: JSON.stringify(body) });
  if (!response.ok) {
    const problem: Schemas["Problem"] = await response.json();
    throw new Error(`${problem.code}: ${problem.detail}`);
  }
  const verdict: Schemas["Verdict"] = await response.json();
  return verdict.violation?.message;
}

export function describe(message: Schemas["StreamMessage"]): string {
  // One type holds both games' fields; `game` says which of them are there.
  return message.state.game === "rucki-zucki"
    ? `${message.state.laid?.length} cards lie on the board`
    : `${message.state.trump ?? "nothing"} is trump`;
}

// @ts-expect-error A move's type is checked.
export const misspelt: Schemas["Move"] = { type: "lie" };
