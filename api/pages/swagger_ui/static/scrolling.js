// Scrolls an operation into view when it opens, since it often opens below the window's edge.

/** @param {Element | null} request */
const reveal = (request) => request?.closest(".opblock")?.scrollIntoView({ block: "nearest" });

/**
 * Scroll to the operation when its parameters appear, which they do only when it opens.
 * @type {Wrapper}
 */
const parameters =
  (Original, { React }) =>
  (props) =>
    React.createElement(
      "div",
      { className: "request", ref: reveal },
      React.createElement(Original, props),
    );

export const scrollToOpened = () => ({ wrapComponents: { parameters } });
