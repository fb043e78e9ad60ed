// Keeps what was entered under Authorize for as long as the tab lives. Swagger UI's own
// `persistAuthorization` would keep it for good.

const KEY = `schiri:authorized:${location.pathname}`;

/** @type {Wrapper} */
const thenSave = (action, system) => (payload) => {
  const result = action(payload);
  sessionStorage.setItem(KEY, JSON.stringify(system.authSelectors.authorized()));
  return result;
};

export const keepCredentials = () => ({
  statePlugins: { auth: { wrapActions: { authorize: thenSave, logout: thenSave } } },
});

/** @param {System} ui */
export function restoreCredentials(ui) {
  const saved = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
  for (const [scheme, { value }] of Object.entries(saved)) ui.preauthorizeApiKey(scheme, value);
}
