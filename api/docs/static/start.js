// Swagger UI prints an SVG answer as text. In an <img> it shows, and it cannot run scripts.
const showPictures = () => ({
  wrapComponents: {
    responseBody: (Original, { React }) => (props) => {
      const isSvg = String(props.contentType).startsWith("image/svg+xml");
      if (!isSvg || typeof props.content !== "string") {
        return React.createElement(Original, props);
      }
      return React.createElement("img", {
        src: `data:image/svg+xml;charset=utf-8,${encodeURIComponent(props.content)}`,
        alt: "A picture of the state",
        style: { maxWidth: "100%" },
      });
    },
  },
});

SwaggerUIBundle({
  url: "openapi.json",
  dom_id: "#swagger-ui",
  deepLinking: true,
  tryItOutEnabled: true,
  defaultModelsExpandDepth: 0,
  validatorUrl: null,
  plugins: [showPictures],
});
