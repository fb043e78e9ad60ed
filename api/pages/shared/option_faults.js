// Says in the visitor's words why the API has refused an option. The API words its causes for
// developers, and in English only.

import { cellsIn } from "./rows.js";
import { words } from "./words.js";

/** What a cause looks like, and its words, which get what the pattern captures, and the cell. @type {[RegExp, (...facts: string[]) => string][]} */
const CAUSES = [
  [/^Expected a number from (\d+) to (\d+)/, words.faults.range],
  [/needs a layout/, words.faults.noLayout],
  [/^A layout needs the board/, words.faults.notCustom],
  [/^This row has (\d+) cells, but the first has (\d+)/, words.faults.rowLength],
  [/^The field ".+" is there twice/, words.faults.twice],
  [/^Unknown field "joker-\d+"/, words.faults.tooManyJokers],
  [/^Unknown field/, words.faults.noField],
  [/lacks these numbers: (.+)\./, words.faults.missing],
  [/from field (\d+) to field (\d+)/, words.faults.apart],
  [/^This list takes \d+ to (\d+)/, words.faults.tooLarge],
  [/^Expected a list/, words.faults.noRows],
];

/**
 * A cause that is not known here is passed on as it is.
 * @param {{pointer?: string, detail: string}} fault
 * @param {string} typed into the option's field
 */
export function reasonFor({ pointer = "", detail }, typed) {
  const [row, column] = pointer.split("/").slice(3).map(Number);
  const cell = String(cellsIn(typed)[row]?.[column] ?? "");
  const [reason = detail] = CAUSES.flatMap(([pattern, say]) => {
    const found = detail.match(pattern);
    return found ? say(...found.slice(1), cell) : [];
  });
  return row === undefined ? reason : `${words.row(row + 1)}: ${reason}`;
}
