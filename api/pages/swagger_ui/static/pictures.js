// Swagger UI prints an SVG answer as text. In an <img> it shows, and it cannot run scripts.

/** @param {Element} svg */
const asUrl = (svg) =>
  `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;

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
    const parts = [...whole.querySelectorAll("svg")].map((part) => image(part, "part"));
    return React.createElement("div", { className: "picture" }, image(whole, "whole"), ...parts);
  };

export const showPictures = () => ({ wrapComponents: { responseBody } });
