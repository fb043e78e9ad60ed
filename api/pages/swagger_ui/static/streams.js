// Shows an event stream as it arrives. Swagger UI would show it only once it has ended.

const isStream = (/** @type {unknown} */ type) => String(type).startsWith("text/event-stream");

/** The one stream that is being followed. */
let stream = { text: "", open: false };
let connection = new AbortController();
/** @type {Set<() => void>} */
const listeners = new Set();

const stop = () => connection.abort();

/** @param {typeof stream} next */
function publish(next) {
  stream = next;
  for (const listener of listeners) listener();
}

/** @param {() => void} listener */
function subscribe(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** @param {Response} response */
async function follow(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  publish({ text: "", open: true });
  while (reader) {
    const piece = await reader.read().catch(() => null);
    if (!piece || piece.done) break;
    publish({ text: stream.text + piece.value, open: true });
  }
  publish({ ...stream, open: false });
}

/**
 * Fetch a stream. Swagger UI gets the status and headers at once, and the body is read here.
 * @type {typeof fetch}
 */
async function fetchStream(url, options) {
  stop();
  connection = new AbortController();
  const response = await fetch(url, { ...options, signal: connection.signal });
  if (!isStream(response.headers.get("Content-Type"))) return response;
  follow(response);
  return new Response("(a stream)", response);
}

/** @param {{url: string, userFetch?: typeof fetch}} request */
export function interceptStreams(request) {
  if (/\/stream(\?|$)/.test(request.url)) request.userFetch = fetchStream;
  return request;
}

/** @type {Wrapper} */
function responseBody(Original, { React }) {
  const { createElement: element, useSyncExternalStore } = React;

  function Messages() {
    const { text, open } = useSyncExternalStore(subscribe, () => stream);
    return element(
      "div",
      { className: "stream" },
      element("h5", { role: "status" }, open ? "Messages, as they arrive" : "The stream has ended"),
      element("pre", { className: "microlight" }, text),
      open && element("button", { type: "button", className: "btn cancel", onClick: stop }, "Stop"),
    );
  }

  return (props) => element(isStream(props.contentType) ? Messages : Original, props);
}

/**
 * Stop the stream when its Execute button goes, as it does on Cancel and when the operation closes.
 * @type {Wrapper}
 */
const execute =
  (Original, { React }) =>
  (props) => {
    React.useEffect(() => (props.path.endsWith("/stream") ? stop : undefined), [props.path]);
    return React.createElement(Original, props);
  };

/** @type {Wrapper} */
const clearResponse = (action) => (path, method) => {
  if (path.endsWith("/stream")) stop();
  return action(path, method);
};

export const showStreams = () => ({
  wrapComponents: { responseBody, execute },
  statePlugins: { spec: { wrapActions: { clearResponse } } },
});
