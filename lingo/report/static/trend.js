import { element, fineShare } from "./dom.js";

const TREND_SIGNS = { rising: "▲", falling: "▼" };

export const halves = ({ earlier, later }) =>
  earlier === null ? "" : `${fineShare(earlier)} → ${fineShare(later)}`;

/** A topic's line in the first breakdown over time, if there is one. */
export function trendOf(data, group) {
  const breakdown = "row" in group && data.breakdowns.find(({ period }) => period);
  return breakdown && trendLine(breakdown, breakdown.rows[group.row]);
}

/** A topic's share of each period that has documents, from zero to its greatest. */
export function trendLine({ members, proper, period }, row) {
  const points = members
    .slice(0, proper)
    .flatMap((all, x) => (all.length ? [[x / (proper - 1), row.counts[x] / all.length]] : []));
  if (points.length < 2 || !row.trend) return null;
  const top = Math.max(...points.map(([, share]) => share)) || 1;
  const edge = (shift) =>
    points.map(([x, share]) => {
      const y = 92 - (84 * share) / top;
      return `${(100 * x).toFixed(1)}% calc(${y.toFixed(1)}% + ${shift}px)`;
    });
  const shape = (name, corners) => element(name, { style: `clip-path: polygon(${corners})` });
  const title = `Share by ${period}, ${row.trend}: ${halves(row)}`;
  return element(
    "span.trend",
    { role: "img", title, "aria-label": title, "data-trend": row.trend },
    shape("i.area", [...edge(0), "100% 100%", "0 100%"]),
    shape("i", [...edge(-0.9), ...edge(0.9).reverse()]),
    element("b", {}, TREND_SIGNS[row.trend]),
  );
}
