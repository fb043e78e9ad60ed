// Shows an answer, live or documented, only beside the request that it belongs to. Swagger UI would
// leave it in place when the request is edited.

const JSON_EXAMPLES = ["content", "application/json", "examples"];
const NO_EXAMPLE = { summary: "Press Execute for the answer to this request", value: "…" };

/** What each operation's form held when it was last executed. @type {Map<string, string>} */
const executed = new Map();

/** @type {(system: System, path: string, method: string) => string} */
const formOf = ({ specSelectors, oas3Selectors }, path, method) =>
  JSON.stringify([
    specSelectors.parameterValues([path, method]).filter(Boolean),
    oas3Selectors.requestBodyValue(path, method),
  ]);

/**
 * Return the examples of an operation's body, by name.
 * @type {(system: System, path: string, method: string) => System}
 */
export const examplesOf = ({ specSelectors }, path, method) =>
  specSelectors.specJson().getIn(["paths", path, method, "requestBody", ...JSON_EXAMPLES]);

/** Format a body as the form shows it. @param {unknown} body */
export const asTyped = (body) => JSON.stringify(body, null, 2);

/** @type {Wrapper} */
const execute = (action, system) => (request) => {
  const { path, method } = request;
  executed.set(`${method} ${path}`, formOf(system, path, method));
  return action(request);
};

/** @type {Wrapper} */
const responses = (Original, system) => (props) => {
  const { path, method, tryItOutResponse } = props;
  const belongs = executed.get(`${method} ${path}`) === formOf(system, path, method);
  return system.React.createElement(Original, {
    ...props,
    tryItOutResponse: belongs ? tryItOutResponse : null,
  });
};

/**
 * Show the documented answer that has the same name as the example in the request's form.
 * @type {Wrapper}
 */
const response = (Original, system) => (props) => {
  const { React, Im, oas3Selectors } = system;
  const asked = examplesOf(system, props.path, props.method);
  const told = props.response.getIn(JSON_EXAMPLES);
  if (!asked?.every((/** @type {System} */ _, /** @type {string} */ name) => told?.has(name))) {
    return React.createElement(Original, props);
  }
  const body = oas3Selectors.requestBodyValue(props.path, props.method);
  const name = asked.findKey((/** @type {System} */ each) => asTyped(each.get("value")) === body);
  return React.createElement(Original, {
    ...props,
    activeExamplesKey: "answer",
    response: props.response.setIn(
      JSON_EXAMPLES,
      Im.Map({ answer: told.get(name) ?? Im.Map(NO_EXAMPLE) }),
    ),
  });
};

export const pairAnswers = () => ({
  wrapComponents: { responses, response },
  statePlugins: { spec: { wrapActions: { execute } } },
});
