// Says in the visitor's language why the API has refused an option.

import { cellsIn } from "./rows.js";
import { words } from "./words.js";

/**
 * Word a field error by its code. One that has no words here keeps its English `detail`.
 * @param {Schemas["FieldError"]} error
 * @param {string} typed what the visitor has typed into the option's field
 */
export function reasonFor({ pointer, code, params, detail }, typed) {
  if (code === "out_of_range") return words.optionRange(params);
  const [option, row, column] = pointer.split("/").slice(2);
  if (option !== "layout") return detail;
  const cell = String(cellsIn(typed)[+row]?.[+column] ?? "");
  const reason = words.layoutFaults[code]?.(params, cell) ?? detail;
  return row === undefined ? reason : `${words.row(+row + 1)}: ${reason}`;
}
