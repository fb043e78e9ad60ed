// Every request of a page goes through here. Paths, arguments and answers have the spec's types.

import { askForKey, storedKey } from "./api_key.js";
import { isRefusal, Refusal, Unreachable } from "./failures.js";
import { language } from "./language.js";

// Three of the server's heartbeats, by default. A connection can die without a sign.
const SILENCE_MS = 45_000;

/**
 * Whatever else it holds is a variable of the path.
 * @typedef {{token?: string, query?: object, body?: object, signal?: AbortSignal}} Options
 */

/** @typedef {(call: Call) => Record<"status" | "answer", (text: string) => void>} CallLog */

/** @type {CallLog} */
let logCall = () => ({ status() {}, answer() {} });
let clockError = 0;

/** @param {CallLog} log is told of every request from now on */
export function logCallsTo(log) {
  logCall = log;
}

/** The time by the server's clock, which deadlines are set by. */
export const serverTime = () => Date.now() - clockError;

/** @param {Response} response */
function setClockBy(response) {
  const error = Date.now() - Date.parse(response.headers.get("Date") ?? "");
  // The header has whole seconds, so a small difference says nothing.
  clockError = Math.abs(error) > 2000 ? error : 0;
}

/**
 * A browser reports a broken line as a `TypeError`, like a bug. So only this may wait for the line.
 * @type {<T>(pending: Promise<T>) => Promise<T>}
 */
const overTheLine = (pending) =>
  pending.catch((cause) => Promise.reject(new Unreachable(String(cause), { cause })));

/** @type {(response: Response, type: string) => boolean} */
const holds = (response, type) => Boolean(response.headers.get("Content-Type")?.includes(type));

/** Relative to the page, so that it works behind a path prefix. @type {(path: string, options: Options) => URL} */
function urlOf(path, options) {
  const filled = path.replace(/{(\w+)}/g, (_, name) =>
    encodeURIComponent(Reflect.get(options, name)),
  );
  const url = new URL(`.${filled}`, location.href);
  url.search = String(new URLSearchParams(Object.entries(options.query ?? {})));
  return url;
}

/**
 * @param {string} method
 * @param {string} path
 * @param {Options} options
 * @returns {Promise<[Response, (text: string) => void]>} and a way to log what its body says
 */
async function send(method, path, options) {
  const { token, body, signal } = options;
  const key = storedKey();
  /** @type {Call} */
  const call = {
    method,
    url: urlOf(path, options),
    headers: {
      "Accept-Language": language,
      ...(body && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(key && !token && { "X-API-Key": key }),
    },
    body: body && JSON.stringify(body),
  };
  const request = new Request(call.url, call);
  const log = logCall(call);
  const response = await overTheLine(fetch(request, { signal })).catch((error) => {
    log.status("–");
    throw error;
  });
  log.status(String(response.status));
  setClockBy(response);
  if (response.ok && !holds(response, "html")) return [response, log.answer];

  const text = await overTheLine(response.text());
  log.answer(text);
  if (!holds(response, "problem+json")) throw new Unreachable(text);
  const refusal = new Refusal(JSON.parse(text));
  if (isRefusal(refusal, "api_key_required") && (await askForKey())) {
    return send(method, path, options);
  }
  throw refusal;
}

/** @type {(method: string, path: string, options: any) => Promise<any>} */
async function ask(method, path, options) {
  const [response, log] = await send(method, path, options);
  const text = await overTheLine(response.text());
  log(text);
  return holds(response, "json") ? JSON.parse(text) : text;
}

/** @type {<P extends PathWith<"get">>(path: P, options: Asking<Paths[P]["get"]>) => Promise<Answer<Paths[P]["get"]>>} */
export const get = (path, options) => ask("GET", path, options);

/** @type {<P extends PathWith<"post">>(path: P, options: Asking<Paths[P]["post"]>) => Promise<Answer<Paths[P]["post"]>>} */
export const post = (path, options) => ask("POST", path, options);

/**
 * The messages of a session's stream. `EventSource` would do, if it could send Accept-Language.
 * @param {Asking<Paths["/sessions/{id}/stream"]["get"]>} options
 * @returns {AsyncGenerator<Extract<News, {type: "moved" | "changed"}>>}
 */
export async function* stream(options) {
  const [response, log] = await send("GET", "/sessions/{id}/stream", options);
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  while (reader) {
    const watchdog = setTimeout(() => reader.cancel(), SILENCE_MS);
    const { done, value } = await overTheLine(reader.read()).finally(() => clearTimeout(watchdog));
    if (done) return;
    const messages = (rest + value).split("\n\n");
    rest = messages.pop() ?? "";
    for (const message of messages) {
      const data = message.match(/(?:^|\n)data: ([^\n]*)/)?.[1];
      if (!data) continue;
      log(message);
      const name = message.match(/(?:^|\n)event: (\w+)/)?.[1];
      if (!name) yield { type: "moved", message: JSON.parse(data) };
      else if (name === "session") yield { type: "changed", session: JSON.parse(data) };
    }
  }
}
