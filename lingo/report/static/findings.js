// What stands out in a breakdown.

import { asMean, counted, element, number } from "./dom.js";
import { tabled } from "./model.js";
import { roving } from "./roving.js";
import { halves } from "./trend.js";

const NAMED_AT_FIRST = 6;

export function findingsOf({ data, groups }, breakdown, columns, select) {
  const { findings, rows, field, period } = breakdown;
  if (!findings.length) return element("p", {}, "Nothing differs by more than chance.");
  const ordered = tabled(groups);
  const numeric = data.breakdowns.filter(({ mean }) => mean !== null);
  const meansOf = (row) =>
    numeric
      .filter((each) => each.rows[row].mean !== null)
      .map((each) => `mean ${each.field} ${asMean(each.rows[row].mean)}`);

  function finding({ name, column: x, rows: named }) {
    const item = ([at, label]) => {
      const [group, row] = [ordered[at], rows[at]];
      const figures = period
        ? [halves(row), counted(row.size, "document"), ...meansOf(at)]
        : [`${number(row.counts[x])} of ${number(row.size)}`];
      return element(
        "button",
        { type: "button", style: group.colour, onclick: () => select(group, columns[x]) },
        element("bdi", {}, label),
        element("small", {}, figures.join(" · ")),
      );
    };
    const rest = named.slice(NAMED_AT_FIRST);
    return element(
      "div.finding",
      {},
      element("h3", {}, period ? name : [`Typical of ${field} `, element("bdi", {}, name)]),
      named.slice(0, NAMED_AT_FIRST).map(item),
      rest.length &&
        element("details", {}, element("summary", {}, `${rest.length} more`), rest.map(item)),
    );
  }

  return [
    period && element("p", {}, whatIsCompared(breakdown)),
    roving(element(period ? "div.findings.wide" : "div.findings", {}, findings.map(finding))),
  ];
}

function whatIsCompared({ values, members, proper, later_from, period }) {
  const half = values.indexOf(later_from);
  const count = (from, to) => members.slice(from, to).reduce((sum, all) => sum + all.length, 0);
  const start = period === "week" ? `the week of ${later_from}` : later_from;
  const earlier = counted(count(0, half), "document");
  return `A topic's share of the ${earlier} before ${start} → of the ${number(count(half, proper))} since.`;
}
