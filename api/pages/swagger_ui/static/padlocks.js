// Swagger UI takes the choice to send no credentials for being authorized, and closes the padlock.

const isNone = (/** @type {System} */ choice) => choice.isEmpty();

/** @type {Wrapper} */
const isAuthorized = (select) => (_state, choices) => select(choices?.filterNot(isNone));

/** A key that only an operator can demand gets no padlock until it is entered. @type {Wrapper} */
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
