// Reads a board that someone has typed row by row, or pasted from a spreadsheet or as JSON.

/**
 * Return the text as the API's `layout`. What is not understood is passed on, for the API to
 * refuse.
 * @param {string} text
 */
export function readRows(text) {
  if (isJson(text)) return readJson(text);
  let jokers = 0;
  /** @param {string} cell */
  function field(cell) {
    if (/^(j|joker)$/.test(cell)) return `joker-${++jokers}`;
    if (/^(s|stapel)$/.test(cell)) return "stock";
    return cell.replace(/^[-–._]+$/, "");
  }
  return cellsIn(text).map((cells) => cells.map((cell) => field(cell.toLowerCase())));
}

/** @param {string} text */
const isJson = (text) => text.trim().startsWith("[");

/** Split the text into rows of cells, as they were typed. @type {(text: string) => string[][]} */
export function cellsIn(text) {
  if (isJson(text)) return readJson(text);
  // With a separator, an empty cell is a gap.
  const separator = /[\t,;]/.test(text) ? /[\t,;]/ : / +/;
  return text
    .split(/\r?\n/)
    .filter((line) => line.trim())
    .map((line) => (separator.test("\t") ? line : line.trim()).split(separator))
    .map((cells) => cells.map((cell) => cell.trim()));
}

/** @param {string} text */
function readJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
