const MOST_PERIODS = 60; // more share their columns

/** The columns of a breakdown's table. Their names differ from those of any other breakdown. */
export function columnsOf({ field, period, values, members, proper }) {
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
      documents: [].concat(...members.slice(start, end)),
      countIn: (row) => row.counts.slice(start, end).reduce((sum, count) => sum + count),
      markIn: (row) => (last ? 0 : row.marks?.[start]),
    };
  });
}
