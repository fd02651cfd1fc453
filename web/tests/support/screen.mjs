// These functions run in the page, in any browser, so each stands alone.

/** The player's work as the page shows it. */
export function readScreen() {
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((found) => !found.closest("[hidden]"));
  const texts = (selector) => all(selector).map(({ textContent }) => textContent);
  const [kind, mode] = texts(":is(header, .mode-bar) label:has(:checked)");

  all("header button")
    .find(({ textContent }) => textContent === "Share")
    .click();
  // A dialog that has just closed is still in the page.
  const share = document.querySelector("dialog[open]");
  const setup = share.querySelector("textarea").value;
  share.close();
  share.remove();

  const placeOf = ({ style }) => ["--x", "--y"].map((name) => Number(style.getPropertyValue(name)));
  return {
    kind,
    mode,
    setup,
    metric: document.querySelector(".rules select")?.value,
    grid: texts(".tile .name"),
    lit: all(".corner.lit").map((corner) => corner.getAttribute("aria-label")),
    marked: all(".box [aria-current=true], .piece.suggested").map(
      (piece) => piece.ariaLabel ?? piece.textContent,
    ),
    blocks: Object.fromEntries(all(".piece.block").map((block) => [block.textContent, placeOf(block)])),
    count: all(".score dd")[0]?.textContent,
    steps: texts(".step .visually-hidden").map((text) => text.split(": ")[1]),
    step: all(".step.done").length,
  };
}

/** The middles of the board's cells in `path`, such as "0,2 3,2", in pixels. */
export function middlesOf(path) {
  const cells = document.querySelector(".cells");
  cells.scrollIntoView({ block: "nearest" });
  const { left, top, width } = cells.getBoundingClientRect();
  const size = width / getComputedStyle(cells).getPropertyValue("--columns");
  return path.split(" ").map((cell) => {
    const [x, y] = cell.split(",").map((number) => (Number(number) + 0.5) * size);
    return { x: Math.round(left + x), y: Math.round(top + y) };
  });
}
