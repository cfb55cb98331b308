// Words in a place that cannot grow. Sentences get smaller, and names get shorter.

import { make } from "../dom.js";
import { contextOf } from "../paint/painter.js";

const STEP = 0.94;
const SMALLEST = 0.6;

/**
 * Lowers `--fit`, by which the styles multiply the size of its words, until nothing sticks out of it.
 * @param {HTMLElement} element
 * @param {string} [parts] a selector, if it is they that must hold their words
 */
export function shrinkToFit(element, parts) {
  const boxes = parts ? [...element.querySelectorAll(parts)] : [element];
  /** @param {Element} box */
  const spills = (box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 1;
  element.style.removeProperty("--fit");
  for (let fit = STEP; fit > SMALLEST && boxes.some(spills); fit *= STEP) element.style.setProperty("--fit", `${fit}`);
}

const ruler = contextOf(make("canvas"));
const segmenter = new Intl.Segmenter();

/** @param {string} text */
const lettersOf = (text) => [...segmenter.segment(text)].map(({ segment }) => segment);

/**
 * Ever shorter ways to write a name. Each keeps the letters that tell it from the others: "Player 2" gives "Pl…2".
 * @param {string} name
 * @param {string[]} names
 */
function shortenings(name, names) {
  const letters = lettersOf(name);
  const partings = names.map(lettersOf).map((other) => {
    const first = letters.findIndex((letter, at) => letter !== other[at]);
    return letters[first] === " " ? first + 1 : first;
  });
  const shorter = letters.slice(1).map((_, dropped) => {
    const kept = letters.length - 1 - dropped;
    const head = letters.slice(0, kept).join("").trimEnd();
    const tail = letters.filter((_, at) => at >= kept && partings.includes(at)).join("");
    if (letters[kept] === " " && !tail) return head;
    return kept === 1 && tail ? head + tail : `${head}…${tail}`;
  });
  return [name, ...shorter, letters[0]];
}

/** @type {WeakMap<Element, string[]>} */
const spellings = new WeakMap();
const observer = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    if (!target.isConnected) observer.unobserve(target);
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(target);
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const all = spellings.get(target) ?? [];
    target.textContent = all.find((each) => ruler.measureText(each).width <= contentRect.width) ?? all[all.length - 1];
  }
});

/**
 * One line, with as much of a name as it has room for.
 * @param {string} name
 * @param {string[]} names all that it must be told from
 */
export function nameLabel(name, names) {
  const label = make("span", { class: "short-name" }, name);
  spellings.set(label, shortenings(name, names));
  observer.observe(label);
  return label;
}
