// Every request of the page goes through here.

import { askForKey, storedKey } from "./api_key.js";
import { logCall } from "./calls.js";
import { language } from "./words.js";

// Three of the server's heartbeats, by default. A connection can die without a sign.
const SILENCE_MS = 45_000;

/** @typedef {{token?: string, body?: object, signal?: AbortSignal}} Options */

export class Refusal extends Error {
  /** @param {Schemas["Problem"]} problem */
  constructor(problem) {
    super(problem.violation?.message ?? problem.detail);
    this.status = problem.status;
    this.code = problem.code;
  }
}

let clockError = 0;

/** The time by the server's clock, which deadlines are set by. */
export const serverTime = () => Date.now() - clockError;

/** @param {Response} response */
function setClockBy(response) {
  const error = Date.now() - Date.parse(response.headers.get("Date") ?? "");
  // The header has whole seconds, so a small difference says nothing.
  clockError = Math.abs(error) > 2000 ? error : 0;
}

/**
 * @param {string} method
 * @param {string} path relative to the page, so that it works behind a path prefix
 * @param {Options} options
 * @returns {Promise<[Response, (text: string) => void]>} and a way to log what its body says
 */
async function send(method, path, { token, body, signal }) {
  const key = storedKey();
  /** @type {Call} */
  const call = {
    method,
    url: new URL(path, location.href),
    headers: {
      "Accept-Language": language,
      ...(body && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(key && !token && { "X-API-Key": key }),
    },
    body: body && JSON.stringify(body),
  };
  const log = logCall(call);
  const response = await fetch(call.url, { ...call, signal }).catch((error) => {
    log.status("–");
    throw error;
  });
  log.status(String(response.status));
  setClockBy(response);
  if (response.ok) return [response, log.answer];

  const text = await response.text();
  log.answer(text);
  if (!response.headers.get("Content-Type")?.includes("problem+json")) throw new Error(text);
  const refusal = new Refusal(JSON.parse(text));
  if (refusal.code === "api_key_required" && (await askForKey())) {
    return send(method, path, { token, body, signal });
  }
  throw refusal;
}

/** @type {(method: string, path: string, options: Options) => Promise<any>} */
async function ask(method, path, options) {
  const [response, log] = await send(method, path, options);
  const text = await response.text();
  log(text);
  return response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : text;
}

/** @type {(path: string, options?: Options) => Promise<any>} */
export const get = (path, options = {}) => ask("GET", path, options);

/** @type {(path: string, options: Options) => Promise<any>} */
export const post = (path, options) => ask("POST", path, options);

/**
 * The messages of an event stream. `EventSource` would do, if it could send Accept-Language.
 * @param {string} path
 * @param {Options} options
 */
export async function* stream(path, options) {
  const [response, log] = await send("GET", path, options);
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  while (reader) {
    const watchdog = setTimeout(() => reader.cancel(), SILENCE_MS);
    const { done, value } = await reader.read().finally(() => clearTimeout(watchdog));
    if (done) return;
    const messages = (rest + value).split("\n\n");
    rest = messages.pop() ?? "";
    for (const message of messages) {
      const data = message.match(/(?:^|\n)data: ([^\n]*)/)?.[1];
      if (!data) continue;
      log(message);
      yield { name: message.match(/(?:^|\n)event: (\w+)/)?.[1], data: JSON.parse(data) };
    }
  }
}
