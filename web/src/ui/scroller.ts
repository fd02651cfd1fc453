import { h } from "./dom";
import { icon } from "./icons";

/** Wraps an element that scrolls, with a sign at its foot while there is more below. Phones show no scroll bar. */
export function scroller(className: string, content: HTMLElement) {
  const sign = h("span", { class: "more", "aria-hidden": true }, "More", icon("more"));
  const element = h("div", { class: `scroller ${className}` }, content, sign);
  const update = (): void => {
    const below = content.scrollHeight - content.clientHeight - content.scrollTop;
    // What is left may be only padding.
    element.classList.toggle("has-more", below > parseFloat(getComputedStyle(content).paddingBottom) + 1);
  };
  sign.addEventListener("click", () => content.scrollBy({ top: content.clientHeight * 0.75 }));
  content.addEventListener("scroll", update);
  const observer = new ResizeObserver(update);
  for (const watched of [content, ...content.children]) observer.observe(watched);
  return { element, update };
}
