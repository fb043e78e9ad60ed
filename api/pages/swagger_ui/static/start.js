import { keepCredentials, restoreCredentials } from "./credentials.js";
import { showPictures } from "./pictures.js";
import { interceptStreams, showStreams } from "./streams.js";

const ui = SwaggerUIBundle({
  url: "openapi.json",
  dom_id: "#swagger-ui",
  deepLinking: true,
  tryItOutEnabled: true,
  defaultModelsExpandDepth: 0,
  validatorUrl: null,
  plugins: [keepCredentials, showPictures, showStreams],
  requestInterceptor: interceptStreams,
  onComplete: () => restoreCredentials(ui),
});
