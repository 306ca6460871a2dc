import { themeTag } from "./comparison.js";
import { button, changed, element, number, redrawn } from "./dom.js";
import { makeFolder } from "./folding.js";
import { tabled, topicsOf } from "./model.js";
import { fineShare, halves, trendLine } from "./trend.js";

const MARK_SIGNS = { 1: "▲", "-1": "▼" };
const MOST_PERIODS = 60; // more share their columns
const FINDINGS_NAMED = 6;

const wholeShare = new Intl.NumberFormat("en", { style: "percent" }).format;
const asMean = new Intl.NumberFormat("en", { minimumFractionDigits: 2, maximumFractionDigits: 2 })
  .format;

/** Clusters against a field: what stands out, and a heat table whose cells lead to documents. */
export function makeBreakdown(update) {
  const node = element("section.breakdown", { "aria-label": "Breakdown" });
  let model;
  const fold = makeFolder(() => draw(model));

  function draw(latest) {
    model = latest;
    const { data, groups, group, subset, breakdown: place } = model;
    const shown = data.breakdowns[place] ?? data.breakdowns[0];
    node.hidden = !shown;
    const top = node.querySelector(".heat")?.scrollTop;
    // Narrowing makes the groups anew; the table keeps its order and its place under the pointer.
    redrawn(node, [shown, fold.unfoldings], () => {
      if (!shown) return [];
      const select = (chosen, column) =>
        update({
          ...(chosen && { chosen: chosen.key }),
          subset: column ? { name: column.name, documents: column.documents } : null,
        });
      const tabs = data.breakdowns.map((each, i) =>
        button(`By ${each.field}`, () => update({ breakdown: i }), {
          "aria-pressed": each === shown,
        }),
      );
      const columns = columnsOf(shown);
      return [
        element(
          "aside",
          {},
          element("nav", {}, tabs),
          findingsOf(shown, tabled(groups), columns, select),
          shown.notes.map((note) => element("p", {}, note)),
        ),
        element(
          "div.heat",
          {},
          heatTable(shown, data.titles.length, groups, columns, select, fold),
        ),
      ];
    });
    if (!changed(fold, [shown])) node.querySelector(".heat")?.scrollTo({ top });
    for (const each of node.querySelectorAll("[aria-current]")) each.ariaCurrent = null;
    const row = node.querySelector(`tr[data-row="${group?.row}"]`);
    const buttons = [...(row?.querySelectorAll("button") ?? [])];
    const current = buttons.find(({ dataset }) => dataset.subset === subset?.name);
    if (current) current.ariaCurrent = "true";
  }

  return { node, draw };
}

function columnsOf({ field, period, values, members, proper }) {
  const step = period ? Math.ceil(proper / MOST_PERIODS) : 1;
  const starts = [...values.keys()].filter((x) => x >= proper || x % step === 0);
  return starts.map((start, i) => {
    const end = starts[i + 1] ?? values.length;
    const last = end - start > 1 ? ` to ${values[end - 1]}` : "";
    const lead = period === "week" && start < proper ? "week of " : "";
    // A date's year goes above it, which keeps the columns narrow.
    const [, year, rest] = (period && values[start].match(/^(\d{4})-(\d\d-\d\d)$/)) || [];
    return {
      year,
      heading: rest ?? values[start],
      name: `${field}: ${lead}${values[start]}${last}`,
      documents: members.slice(start, end).flat(),
      countIn: (row) => row.counts.slice(start, end).reduce((sum, count) => sum + count),
      markIn: (row) => (last ? 0 : row.marks[start]),
    };
  });
}

function findingsOf({ findings, rows, field, period }, groups, columns, select) {
  if (!findings.length) return element("p", {}, "Nothing differs by more than chance.");
  return findings.map(({ name, column: x, rows: ranks }) => {
    const column = columns[x];
    const item = ([rank, topic]) => {
      const [group, row] = [groups[rank], rows[rank]];
      const figure = period ? halves(row) : `${number(row.counts[x])} of ${number(row.size)}`;
      const label = [element("bdi", {}, topic), element("small", {}, figure)];
      const onclick = () => select(group, column);
      return element("button", { type: "button", style: group.colour, onclick }, label);
    };
    const rest = ranks.slice(FINDINGS_NAMED);
    return element(
      "div.finding",
      {},
      element("h3", {}, period ? name : [`Typical of ${field} `, element("bdi", {}, name)]),
      ranks.slice(0, FINDINGS_NAMED).map(item),
      rest.length &&
        element("details", {}, element("summary", {}, `${rest.length} more`), rest.map(item)),
    );
  });
}

function heatTable(breakdown, total, groups, columns, select, fold) {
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
        element("div", {}, button(group.label, onclick, { dir: "auto" }), themeTag(group)),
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
  const legend = period ? `Share of each ${period}'s documents` : "Share of each cluster";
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
