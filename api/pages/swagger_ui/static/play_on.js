// Shows the table under an answer that has a state, and offers the requests that can follow it.

import { OUTLOOKS } from "./next_steps.js";
import { asTyped, examplesOf } from "./pairing.js";
import { svgUrl } from "./pictures.js";

/**
 * Make an API client that sends the executed request's headers, and so its language and key.
 * @type {(system: System, headers: Record<string, string>) => import("./next_steps.js").Api}
 */
const apiOf = (system, headers) => ({
  async post(path, body) {
    const request = { method: "POST", headers, body: JSON.stringify(body) };
    const response = await fetch(`.${path}`, request);
    if (!response.ok) throw new Error((await response.json()).detail);
    return response;
  },
  examples: (path) => Object.values(examplesOf(system, path, "post").toJS()),
});

/** @type {(system: System, path: string, answer: string) => Promise<import("./next_steps.js").Outlook>} */
async function outlookOf(system, path, answer) {
  const { headers, body } = system.specSelectors.mutatedRequestFor(path, "post").toJS();
  return OUTLOOKS[path](apiOf(system, headers), JSON.parse(body), JSON.parse(answer));
}

/**
 * Fill in the step's request, and scroll to it.
 * @type {(system: System, step: import("./next_steps.js").Step) => void}
 */
function prepare({ specSelectors, specActions, oas3Actions, layoutActions }, { path, body }) {
  const { operationId, tags } = specSelectors.specJson().getIn(["paths", path, "post"]).toJS();
  const [pathMethod, shown] = [
    [path, "post"],
    ["operations", tags[0], operationId],
  ];
  specActions.clearResponse(...pathMethod);
  // Without this flag, an operation that opens would go back to its example.
  oas3Actions.setRetainRequestBodyValueFlag({ pathMethod, value: true });
  oas3Actions.setRequestBodyValue({ pathMethod, value: asTyped(body) });
  layoutActions.show(["operations-tag", tags[0]], true);
  layoutActions.show([...shown, "try-it-out"], true);
  layoutActions.show(shown, true);
  requestAnimationFrame(() => {
    const block = document.getElementById(shown.join("-"));
    const control = block?.querySelector("button.execute") ?? block?.querySelector("button");
    if (control instanceof HTMLElement) control.focus({ preventScroll: true });
    block?.scrollIntoView();
  });
}

/** @param {Element | null} panel */
const reveal = (panel) => panel?.scrollIntoView({ block: "nearest" });

/** @type {Wrapper} */
function liveResponse(Original, system) {
  const { createElement: element, Fragment, useEffect, useState } = system.React;

  /** @param {{path: string, answer: string}} props */
  function PlayOn({ path, answer }) {
    const [outlook, setOutlook] = useState(null);
    useEffect(() => {
      let isCurrent = true;
      setOutlook(null);
      outlookOf(system, path, answer)
        .catch((error) => ({ title: `Cannot play on: ${error.message}`, steps: [] }))
        .then((found) => isCurrent && setOutlook(found));
      return () => {
        isCurrent = false;
      };
    }, [path, answer]);
    if (!outlook) return null;

    const { title, steps, picture } = outlook;
    /** @param {import("./next_steps.js").Step} step */
    const button = (step) =>
      element("button", { type: "button", onClick: () => prepare(system, step) }, step.label);
    return element(
      "section",
      { className: "play-on", "aria-label": "Play on", ref: reveal },
      picture && element("img", { src: svgUrl(picture), alt: "A picture of the table" }),
      element(
        "div",
        null,
        element("h4", { role: "status" }, title),
        element("div", { className: "steps" }, ...steps.map(button)),
      ),
    );
  }

  return (props) => {
    const { path, response } = props;
    const goesOn = path in OUTLOOKS && response.get("status") === 200;
    const panel = goesOn && element(PlayOn, { path, answer: response.get("text") });
    return element(Fragment, null, element(Original, props), panel);
  };
}

export const playOn = () => ({ wrapComponents: { liveResponse } });
