// @ts-check
// The rows that have a contender, as bars of time on a logarithmic scale.

import { duration, rounded } from "./table.mjs";

const WIDTH = 820;
const MARGIN = 28;
const PLOT = { left: 176, right: WIDTH - 96, top: 92 };
const BAR = 16;
const BAR_PITCH = 22;
const GROUP_TITLE = 26;
const GROUP_GAP = 16;

const STYLE = `
  svg { --page: #fff; --line: #d8dee4; --text: #1f2328; --soft: #59636e; --ours: #d1401f; --theirs: #aeb8c4 }
  @media (prefers-color-scheme: dark) {
    svg { --page: #0d1117; --line: #2d343d; --text: #f0f6fc; --soft: #9ba4ae; --ours: #ff7f5c; --theirs: #525c69 }
  }
  text { font: 13px system-ui, -apple-system, "Segoe UI", sans-serif; fill: var(--soft) }
  .title { font-size: 19px }
  .title, .work { font-weight: 600; fill: var(--text) }
  .work { font-size: 14px }
  .work, .time { paint-order: stroke; stroke: var(--page); stroke-width: 8px; stroke-linejoin: round }
  .page { fill: var(--page); stroke: var(--line) }
  line { stroke: var(--line) }
  .theirs rect { fill: var(--theirs) }
  .ours rect, .ours tspan { fill: var(--ours) }
  .ours text { font-weight: 600; fill: var(--text) }
`;

/** @param {string} text */
const escaped = (text) => text.replace(/[<&]/g, (character) => `&#${character.charCodeAt(0)};`);

/**
 * @param {import("./rows.mjs").Row[]} rows
 * @returns {Map<string, { ms: number, contenders: { name: string, ms: number }[] }>}
 */
function byWork(rows) {
  const groups = new Map();
  for (const { work, ms, contender } of rows) {
    if (contender) groups.set(work, { ms, contenders: [...(groups.get(work)?.contenders ?? []), contender] });
  }
  return groups;
}

/**
 * @param {import("./rows.mjs").Row[]} rows
 * @param {string} machine
 */
export function drawChart(rows, machine) {
  const groups = byWork(rows);
  if (groups.size === 0) throw new Error("The chart needs a suite that has a contender.");
  const times = [...groups.values()].flatMap((group) => [group, ...group.contenders].map(({ ms }) => ms));
  const first = Math.floor(Math.log10(Math.min(...times) / 1.5));
  const last = Math.log10(Math.max(...times));
  /** @param {number} ms */
  const xOf = (ms) =>
    Math.round(PLOT.left + ((Math.log10(ms) - first) / (last - first)) * (PLOT.right - PLOT.left));

  /** @type {string[]} */
  const bars = [];
  let y = PLOT.top;
  /** @type {(kind: string, name: string, ms: number, remark?: string) => void} */
  const addBar = (kind, name, ms, remark = "") => {
    bars.push(
      `<g class="${kind}" transform="translate(0 ${y})">` +
        `<text x="${PLOT.left - 10}" y="12.5" text-anchor="end">${escaped(name)}</text>` +
        `<rect x="${PLOT.left}" width="${xOf(ms) - PLOT.left}" height="${BAR}" rx="3"/>` +
        `<text class="time" x="${xOf(ms) + 8}" y="12.5">${duration(ms)}${remark}</text></g>`,
    );
    y += BAR_PITCH;
  };
  for (const [work, { ms, contenders }] of groups) {
    bars.push(`<text class="work" x="${MARGIN}" y="${y + 15}">${escaped(work)}</text>`);
    y += GROUP_TITLE;
    const ratios = contenders.map(({ name, ms: theirs }) => `${rounded(theirs / ms)}× ${escaped(name)}`);
    addBar("ours", "unblock-me-solver", ms, `<tspan dx="12">${ratios.join(", ")}</tspan>`);
    for (const contender of contenders) addBar("theirs", contender.name, contender.ms);
    y += GROUP_GAP;
  }

  const grid = Array.from({ length: Math.floor(last) - first + 1 }, (_, index) => 10 ** (first + index)).map(
    (ms) =>
      `<line x1="${xOf(ms)}" x2="${xOf(ms)}" y1="${PLOT.top}" y2="${y - 6}"/>` +
      `<text x="${xOf(ms)}" y="${y + 12}" text-anchor="middle">${duration(ms)}</text>`,
  );
  const height = y + 12 + MARGIN;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" width="${WIDTH}" height="${height}" role="img">
<title>The time that each solver takes to find shortest solutions</title>
<style>${STYLE}</style>
<rect class="page" x="0.5" y="0.5" width="${WIDTH - 1}" height="${height - 1}" rx="10"/>
<text class="title" x="${MARGIN}" y="44">Time to find the shortest solutions</text>
<text x="${MARGIN}" y="67">Shorter is faster, and each line is ten times the last. ${escaped(machine)}</text>
${[...grid, ...bars].join("\n")}
</svg>
`;
}
