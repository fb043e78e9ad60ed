/**
 * Repeat `action` while the tab is visible, and run it at once when the tab is back or online
 * again.
 * @type {(action: () => unknown, ms: number, signal?: AbortSignal) => void}
 */
export function repeatWhileSeen(action, ms, signal) {
  const actIfSeen = () => document.hidden || signal?.aborted || action();
  const timer = setInterval(actIfSeen, ms);
  signal?.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", actIfSeen, { signal });
  addEventListener("online", actIfSeen, { signal });
}
