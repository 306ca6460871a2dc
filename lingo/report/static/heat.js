// A breakdown as a table whose cells lead to documents.

import { folder } from "./badges.js";
import { asMean, button, element, fineShare, number, wholeShare } from "./dom.js";
import { topicsOf } from "./model.js";
import { trendLine } from "./trend.js";

const MARK_SIGNS = { 1: "▲", "-1": "▼" };

export function heatTable({ data, groups }, breakdown, columns, select, fold) {
  const total = data.titles.length;
  const { rows, period, mean } = breakdown;
  const figure = (text) => element("td.figure", {}, text);

  function cell(group, row, column) {
    const [count, all] = [column.countIn(row), column.documents.length];
    const expected = (row.size * all) / total;
    // The constant keeps a few documents from glowing.
    const heat = (count - expected) / (count + expected + 5);
    const base = period ? all : row.size;
    const share = (period ? fineShare : wholeShare)(count / base);
    const sign = MARK_SIGNS[column.markIn(row)];
    const title = `${group.label}, ${column.name}: ${number(count)} of ${number(base)}; chance would give about ${number(Math.round(expected))}`;
    const attributes = { type: "button", title, "data-subset": column.name };
    const onclick = () => select(group, column);
    const content = [count ? share : "–", element("b", {}, sign)];
    return element(
      heat > 0 ? "td.above" : "td.below",
      { style: `--heat: ${Math.abs(heat).toFixed(2)}`, "data-marked": sign },
      count
        ? element("button", { ...attributes, onclick }, content)
        : element("span", { title }, content),
    );
  }

  function line(group) {
    const row = rows[group.row];
    const onclick = () => select(group);
    return element(
      "tr",
      { "data-row": group.row, style: `${group.colour}; --level: ${group.level}` },
      element(
        "th",
        { scope: "row" },
        element("div", {}, folder(group), button(group.label, onclick, { dir: "auto" })),
      ),
      figure(number(row.size)),
      mean !== null && figure(row.mean === null ? "" : asMean(row.mean)),
      period && element("td.figure", { onclick }, trendLine(breakdown, row)),
      columns.map((column) => cell(group, row, column)),
    );
  }

  const heading = (column) => {
    const size = column.documents.length;
    const onclick = () => select(null, column);
    return element(
      "th",
      { scope: "col" },
      element(
        "button",
        { type: "button", title: column.name, onclick, disabled: size ? undefined : "" },
        column.year && element("small", {}, column.year),
        element("bdi", {}, column.heading),
        element("small", {}, number(size), !period && ` · ${wholeShare(size / total)}`),
      ),
    );
  };
  const plain = (name, below) => element("th.figure", {}, name, element("small", {}, below));
  const legend = period ? `Share of each ${period}'s documents` : "Share of each topic";
  const largestFirst = (a, b) => !!a.isOther - !!b.isOther || rows[b.row].size - rows[a.row].size;
  const tail = (name, level, unfold) =>
    element("tr.tail", { style: `--level: ${level}` }, element("th", {}, button(name, unfold)));
  const lines = (siblings) =>
    fold.lines(
      siblings.toSorted(largestFirst),
      (each) => [line(each), lines(topicsOf(each))],
      tail,
    );
  return element(
    "table",
    {},
    element(
      "thead",
      {},
      element(
        "tr",
        {},
        element("th", {}, legend, element("small", {}, "▲ ▼ more or less than chance explains")),
        plain("documents", number(total)),
        mean !== null && plain("mean", asMean(mean)),
        period && plain("trend"),
        columns.map(heading),
      ),
    ),
    element("tbody", {}, lines(groups)),
  );
}
