// Corrects the padlocks. Swagger UI closes one wherever sending no credentials is allowed.

const isNone = (/** @type {System} */ choice) => choice.isEmpty();

/** @type {Wrapper} */
const isAuthorized = (select) => (_state, choices) => select(choices?.filterNot(isNone));

/**
 * Hide the padlock of a route that needs a key only on some servers, until a key is entered.
 * @type {Wrapper}
 */
const OperationSummary =
  (Original, { React }) =>
  ({ operationProps, ...props }) => {
    const choices = operationProps.get("security");
    const takesToken = choices?.some((/** @type {System} */ choice) => choice.has("token"));
    const isHidden = choices?.some(isNone) && !takesToken && !operationProps.get("isAuthorized");
    return React.createElement(Original, {
      ...props,
      operationProps: isHidden ? operationProps.delete("security") : operationProps,
    });
  };

export const correctPadlocks = () => ({
  statePlugins: { auth: { wrapSelectors: { isAuthorized } } },
  wrapComponents: { OperationSummary },
});
