// Shows a long answer as plain text. Swagger UI would make an element of every token, and so freeze
// the page.

const MOST_COLOURED = 20_000;
// Even plain text takes seconds to lay out if there are megabytes of it.
const MOST_SHOWN = 500_000;

/** @type {Wrapper} */
const SyntaxHighlighter =
  (Original, { React }) =>
  (props) => {
    const text = String(props.children);
    if (text.length <= MOST_COLOURED) return React.createElement(Original, props);
    const rest = (text.length - MOST_SHOWN).toLocaleString("en");
    return React.createElement(
      React.Fragment,
      null,
      React.createElement("pre", { className: "microlight" }, text.slice(0, MOST_SHOWN)),
      text.length > MOST_SHOWN &&
        React.createElement("p", { role: "note" }, `Copy it for the other ${rest} characters.`),
    );
  };

export const shortenLongTexts = () => ({ wrapComponents: { SyntaxHighlighter } });

/**
 * Drop an answer's parsed body. Swagger UI shows only the text, but would copy every object of the
 * body into its store.
 * @param {{url: string, body?: unknown, obj?: unknown}} response
 */
export function dropParsedAnswer(response) {
  if (!response.url.endsWith("/openapi.json")) response.body = response.obj = undefined;
  return response;
}
