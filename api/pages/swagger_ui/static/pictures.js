// Shows an SVG answer in an <img>, where it cannot run scripts. Swagger UI would print it as text.

/** @param {string} markup */
export const svgUrl = (markup) => `data:image/svg+xml,${encodeURIComponent(markup)}`;

/** @param {Element} svg */
const asUrl = (svg) => svgUrl(new XMLSerializer().serializeToString(svg));

/**
 * Return a picture that has only this part of the whole.
 * @type {(whole: Element, part: Element) => Element}
 */
function alone(whole, part) {
  const picture = /** @type {Element} */ (whole.cloneNode());
  const viewBox = part.getAttribute("data-box") ?? "";
  const [, , width, height] = viewBox.split(" ");
  for (const [name, value] of Object.entries({ viewBox, width, height })) {
    picture.setAttribute(name, value);
  }
  picture.append(part.cloneNode(true));
  return picture;
}

/** @type {Wrapper} */
const responseBody =
  (Original, { React }) =>
  (props) => {
    if (!String(props.contentType).startsWith("image/svg+xml")) {
      return React.createElement(Original, props);
    }
    const whole = new DOMParser().parseFromString(props.content, "image/svg+xml").documentElement;
    /** @type {(svg: Element, className: string) => unknown} */
    const image = (svg, className) =>
      React.createElement("img", { src: asUrl(svg), className, alt: "A picture of the state" });
    // A phone shows the parts below each other, where the whole would be too small to read.
    const parts = [...whole.querySelectorAll("[data-part]")].map((part) =>
      image(alone(whole, part), "part"),
    );
    return React.createElement("div", { className: "picture" }, image(whole, "whole"), ...parts);
  };

export const showPictures = () => ({ wrapComponents: { responseBody } });
