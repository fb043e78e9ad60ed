// An operation opens below its title, which is mostly below the window's edge.

/** @param {Element | null} request */
const reveal = (request) => request?.closest(".opblock")?.scrollIntoView({ block: "nearest" });

/** Only an open operation has this component. @type {Wrapper} */
const parameters =
  (Original, { React }) =>
  (props) =>
    React.createElement(
      "div",
      { className: "request", ref: reveal },
      React.createElement(Original, props),
    );

export const scrollToOpened = () => ({ wrapComponents: { parameters } });
