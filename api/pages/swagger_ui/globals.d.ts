// Swagger UI ships no types. These name the shapes of its plugin API.

// biome-ignore lint/suspicious/noExplicitAny: it holds React and every plugin's selectors
type System = any;

/** A function that takes a component or an action, and returns its replacement. */
type Wrapper = (original: System, system: System) => (...given: System[]) => unknown;

declare function SwaggerUIBundle(configuration: object): System;
