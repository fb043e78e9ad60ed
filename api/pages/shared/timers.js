/**
 * Repeats `action` while the tab is in sight, and at once when it comes back into sight or online.
 * @type {(action: () => unknown, ms: number, signal?: AbortSignal) => void}
 */
export function repeatWhileSeen(action, ms, signal) {
  const actIfSeen = () => document.hidden || signal?.aborted || action();
  const timer = setInterval(actIfSeen, ms);
  signal?.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", actIfSeen, { signal });
  addEventListener("online", actIfSeen, { signal });
}
