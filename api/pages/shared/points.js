// Formats points for display.

/** @param {number} points */
export const total = (points) => String(points).replace("-", "−");

/** @param {number} points */
export const signed = (points) => (points > 0 ? `+${points}` : total(points));
