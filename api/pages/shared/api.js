// Sends every API request of /play and /pad. Paths, arguments and answers have the spec's types.

import { askForKey, storedKey } from "./api_key.js";
import { isRefusal, Refusal, Silence, Unreachable } from "./failures.js";
import { language } from "./language.js";
import { Line, PATIENCE_MS } from "./line.js";

// By default, the server sends a heartbeat every seven seconds.
const HEARTBEAT_OVERDUE_MS = 10_000;
// These routes may take longer: the coach searches, and one search may have to wait for another.
const COACH_PATHS = ["/sessions/{id}/hint", "/sessions/{id}/review"];
const COACH_PATIENCE_MS = 60_000;

/**
 * The options of a request. Any further field fills a variable of the path.
 * @typedef {Asking<unknown> & {query?: object, body?: object}} Options
 */

/** @typedef {(call: Call) => Record<"status" | "answer", (text: string) => void>} CallLog */

/** @type {CallLog} */
let logCall = () => ({ status() {}, answer() {} });
let clockError = 0;

/** Report every request to `log` from now on. @param {CallLog} log */
export function logCallsTo(log) {
  logCall = log;
}

/** Return the time by the server's clock, which sets the deadlines. */
export const serverTime = () => Date.now() - clockError;

/** @param {Response} response */
function setClockBy(response) {
  const error = Date.now() - Date.parse(response.headers.get("Date") ?? "");
  // The header has whole seconds, so a small difference says nothing.
  clockError = Math.abs(error) > 2000 ? error : 0;
}

/** @type {(response: Response, type: string) => boolean} */
const holds = (response, type) => Boolean(response.headers.get("Content-Type")?.includes(type));

/**
 * Build a request's URL. It is relative to the page, so that it works behind a path prefix.
 * @type {(path: string, options: Options) => URL}
 */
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
 * @returns {Promise<{response: Response, line: Line, log: (text: string) => void}>}
 */
async function send(method, path, options) {
  const { token, body, signal, idempotencyKey } = options;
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
      ...(idempotencyKey && { "Idempotency-Key": idempotencyKey }),
    },
    body: body && JSON.stringify(body),
  };
  const request = new Request(call.url, call);
  const log = logCall(call);
  const line = new Line(signal);
  const patience = COACH_PATHS.includes(path) ? COACH_PATIENCE_MS : PATIENCE_MS;
  const response = await line
    .wait(fetch(request, { signal: line.signal }), patience)
    .catch((error) => {
      log.status("–");
      throw error;
    });
  log.status(String(response.status));
  setClockBy(response);
  if (response.ok && !holds(response, "html")) return { response, line, log: log.answer };

  const text = await line.wait(response.text());
  log.answer(text);
  if (!holds(response, "problem+json")) throw new Unreachable(text);
  const refusal = new Refusal(JSON.parse(text));
  if (isRefusal(refusal, "api_key_required") && (await askForKey())) {
    return send(method, path, options);
  }
  throw refusal;
}

/** @type {(method: string, path: string, options: any) => Promise<any>} */
async function askOnce(method, path, options) {
  const { response, line, log } = await send(method, path, options);
  const text = await line.wait(response.text());
  log(text);
  return holds(response, "json") ? JSON.parse(text) : text;
}

/**
 * Send a request, and if it times out, send it once more on a new connection. If both arrive, the
 * API still acts once: a move names its version, and a new session has its idempotency key.
 * @type {typeof askOnce}
 */
const ask = (method, path, options) =>
  askOnce(method, path, options).catch((error) => {
    if (!(error instanceof Silence) || options.once) throw error;
    return askOnce(method, path, options);
  });

/** @type {<P extends PathWith<"get">>(path: P, options: Asking<Paths[P]["get"]>) => Promise<Answer<Paths[P]["get"]>>} */
export const get = (path, options) => ask("GET", path, options);

/** @type {<P extends PathWith<"post">>(path: P, options: Asking<Paths[P]["post"]>) => Promise<Answer<Paths[P]["post"]>>} */
export const post = (path, options) => ask("POST", path, options);

/** @type {(error: unknown) => ReadableStreamReadDoneResult<string>} */
function endOnSilence(error) {
  if (!(error instanceof Silence)) throw error;
  return { done: true, value: undefined };
}

/**
 * Yield the messages of a session's stream, until it ends or a heartbeat is overdue. The latter
 * need not mean that the server is gone. `EventSource` is no use here: it cannot send
 * Accept-Language.
 * @param {Asking<Paths["/sessions/{id}/stream"]["get"]>} options
 * @returns {AsyncGenerator<Extract<News, {type: "moved" | "changed"}>>}
 */
export async function* stream(options) {
  const { response, line, log } = await send("GET", "/sessions/{id}/stream", options);
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  while (reader) {
    const { done, value } = await line
      .wait(reader.read(), HEARTBEAT_OVERDUE_MS)
      .catch(endOnSilence);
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
