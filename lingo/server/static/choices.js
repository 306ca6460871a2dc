// What the page asks about reading, narrowing and sorting the rows.

import { rereading } from "./places.js";
import { working } from "./state.js";

const SIGNS = {
  is: "=",
  "is not": "!=",
  "is at most": "<=",
  "is at least": ">=",
  "is below": "<",
  "is above": ">",
};

const columnField = (caption, columns) => ({
  name: "column",
  caption,
  choices: columns.map((column) => [column || "none", column]),
});

export const toPickText = (place, columns) => ({
  title: `Read ${place.name}`,
  verb: "Open",
  fields: [columnField("The text is in", columns)],
  answer: (state, { column }) =>
    rereading(state, place, { "fields.title": "", "fields.text": [column] }),
});

export const toReadAgain = (place, message) => ({
  title: `Read ${place.name}`,
  text: message,
  verb: "Open",
  fields: [
    { name: "encoding", caption: "Encoding", attributes: { list: "encodings" } },
    { name: "row", caption: "Header row", attributes: { type: "number", min: 0 } },
    { name: "sheet", caption: "Sheet" },
  ],
  answer: (state, { encoding, row, sheet }) =>
    rereading(state, place, {
      "input.encoding": encoding || null,
      "input.header_row": row ? Number(row) : null,
      "input.sheet": sheet || null,
    }),
});

export const toNarrow = ({ columns, breakdown_columns }) => ({
  title: "Keep only some rows",
  text: "The topics are then found in these rows alone.",
  verb: "Keep",
  fields: [
    columnField("Column", [...new Set([...breakdown_columns, ...columns])]),
    { name: "sign", caption: "Condition", choices: Object.entries(SIGNS) },
    { name: "value", caption: "Value", attributes: { placeholder: "such as 2, email or 2025-03" } },
  ],
  answer: (state, { column, sign, value }) =>
    working(state, { where: [...state.place.work.where, [column, sign, value]] }),
});

export function toCategorize({ columns }, work) {
  const lineOf = (category) => category.filter(Boolean).join(": ");
  const categoryIn = (line) => {
    const [name, ...description] = line.split(":");
    return [name.trim(), description.join(":").trim()];
  };
  return {
    title: "Sort into your own categories",
    text: "Type them, take them from a column that is partly filled in, or both.",
    verb: "Sort",
    fields: [
      {
        name: "lines",
        caption: "One on each line, as “name” or “name: words that describe it”",
        value: Object.entries(work.categories).map(lineOf).join("\n"),
        attributes: { rows: 6 },
      },
      { ...columnField("Column of labels", ["", ...columns]), value: work.labels ?? "" },
    ],
    answer: (state, { lines, column }) =>
      working(state, {
        categories: Object.fromEntries(
          lines
            .split("\n")
            .map(categoryIn)
            .filter(([name]) => name),
        ),
        labels: column || null,
        files: state.place.work.files.filter((file) => file.role !== "topics"),
      }),
  };
}
