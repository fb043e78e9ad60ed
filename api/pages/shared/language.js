// Picks the page's language: the one that the visitor has chosen, or else the browser's.

import { browserStorage } from "./storage.js";

const LANGUAGE = "schiri:language";
const wishes = [browserStorage.read(LANGUAGE) ?? "", ...navigator.languages];

export const language = wishes.map((tag) => tag.match(/^(en|de)\b/)?.[0]).find(Boolean) ?? "en";

/** Store the visitor's language, which applies from the next page load on. @param {string} other */
export const chooseLanguage = (other) => browserStorage.keep(LANGUAGE, other);
