// Starts Swagger UI with this folder's plugins.

import { keepCredentials, restoreCredentials } from "./credentials.js";
import { dropParsedAnswer, shortenLongTexts } from "./long_texts.js";
import { correctPadlocks } from "./padlocks.js";
import { pairAnswers } from "./pairing.js";
import { showPictures } from "./pictures.js";
import { playOn } from "./play_on.js";
import { scrollToOpened } from "./scrolling.js";
import { interceptStreams, showStreams } from "./streams.js";

const ui = SwaggerUIBundle({
  url: "openapi.json",
  dom_id: "#swagger-ui",
  deepLinking: true,
  tryItOutEnabled: true,
  defaultModelsExpandDepth: 0,
  validatorUrl: null,
  plugins: [
    correctPadlocks,
    keepCredentials,
    pairAnswers,
    playOn,
    scrollToOpened,
    shortenLongTexts,
    showPictures,
    showStreams,
  ],
  requestInterceptor: interceptStreams,
  responseInterceptor: dropParsedAnswer,
  onComplete: () => restoreCredentials(ui),
});
