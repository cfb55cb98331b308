// Gives all that is wrong with the screen on show, in words. It moves nothing in the game.
async () => {
  const flaws = new Set();
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const frame = () => new Promise(requestAnimationFrame);
  const nameOf = (element) => (element.ariaLabel || element.textContent).slice(0, 50);
  const note = (why, element) => flaws.add(`${why}: ${nameOf(element)}`);
  const middleOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
  const holds = (box, [x, y]) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
  const scrolls = (overflow) => ["auto", "scroll"].includes(overflow);

  // After a change of size the page may ask for other shapes, and nothing can be picked until they have come.
  await frame();
  await frame();
  for (const began = Date.now(); all(".target:disabled, .usable:disabled, .held").length; await frame())
    if (Date.now() - began > 30_000) return ["nothing can be picked"];
  await frame();
  await frame();

  const root = document.querySelector("dialog[open]") ?? document.body;
  const shown = (element) => element.checkVisibility() && !element.closest(".unseen");
  const scrolled = all("*", root)
    .filter((each) => each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight)
    .map((each) => [each, each.scrollLeft, each.scrollTop]);
  const scrollBack = () => scrolled.forEach(([each, left, top]) => each.scrollTo(left, top));

  /** Scrolls only what a finger could. */
  function reach(element) {
    for (const holder of ancestors(element.parentElement)) {
      const { overflowX, overflowY } = getComputedStyle(holder);
      const sought = holder.id === "pager" ? element.closest(".page") : element;
      const [[x, y], [u, v]] = [sought, holder].map((each) => middleOf(each.getBoundingClientRect()).map(Math.round));
      const [across, down] = [scrolls(overflowX) ? x - u : 0, scrolls(overflowY) ? y - v : 0];
      holder.scrollTo(holder.scrollLeft + across, holder.scrollTop + down);
    }
    return middleOf(element.getBoundingClientRect());
  }

  /** The target that the page lights up under a finger, which is the one that it would send. */
  function pressedAt([clientX, clientY]) {
    const under = document.elementFromPoint(clientX, clientY);
    under?.dispatchEvent(new PointerEvent("pointerdown", { clientX, clientY, bubbles: true }));
    const pressed = document.querySelector(".pressed");
    under?.dispatchEvent(new PointerEvent("pointercancel", { bubbles: true }));
    return pressed;
  }

  function checkTargets() {
    for (const target of all("button:enabled, input, summary", root).filter(shown)) {
      const [x, y] = reach(target);
      const { width, height } = target.getBoundingClientRect();
      const onBoard = target.matches(".target");
      const points = onBoard ? [[0, 0]] : [[0, 0], [-0.4, 0], [0.4, 0], [0, -0.4], [0, 0.4]];
      if (Math.min(width, height) < 43.9) note("too small for a finger", target);
      for (const [across, down] of points) {
        const found = document.elementFromPoint(x + across * width, y + down * height);
        if (!found) note("out of reach", target);
        else if (!target.contains(found)) note(`covered by ${nameOf(found) || found.className}`, target);
      }
      if (target.matches("main .target") && pressedAt([x, y]) !== target) note("its middle picks another", target);
    }
    const fixed = all(":is(header, #dock, footer) button", root).filter(shown);
    for (const [at, one] of fixed.entries())
      for (const other of fixed.slice(at + 1))
        if (overlap(one.getBoundingClientRect(), other.getBoundingClientRect())) note(`under ${nameOf(other)}`, one);
  }

  /** A piece that is not lit may only pick what it lies on, as an animal picks its enclosure. */
  function checkUnlitPieces() {
    for (const panel of all("main .panel:has(.target)", root))
      for (const piece of all(".names > *", panel)) {
        const point = reach(piece);
        const ring = pressedAt(point)?.nextElementSibling.getBoundingClientRect();
        const box = piece.getBoundingClientRect();
        if (ring && !holds(ring, point) && !holds(box, middleOf(ring))) note("its middle picks a neighbour", piece);
      }
  }

  function checkWords(node, holder) {
    const range = new Range();
    range.selectNodeContents(node);
    const size = parseFloat(getComputedStyle(holder).fontSize);
    if (size < 9.5) note("small print", holder);
    // A line's box is higher than its letters.
    const lines = [...range.getClientRects()].map(
      ({ x, y, width, height }) => new DOMRect(x, y + height / 2 - size * 0.4, width, size * 0.8),
    );
    let [across, down] = [true, true];
    for (const outer of ancestors(holder)) {
      const [style, box] = [getComputedStyle(outer), outer.getBoundingClientRect()];
      [across, down] = [across && !scrolls(style.overflowX), down && !scrolls(style.overflowY)];
      const bounds = outer.matches("button, th, td, #prompt, #dock, .short-name") && !holder.closest(".tag, #round");
      if (!bounds && style.overflowX === "visible" && style.position !== "fixed") continue;
      const wide = across && lines.some((line) => line.left < box.left - 1 || line.right > box.right + 1);
      const high = down && lines.some((line) => line.top < box.top - 1 || line.bottom > box.bottom + 1);
      if (wide || high) note("text is cut", holder);
      if (style.position === "fixed") break;
    }
    if (holder.closest("#dock"))
      for (const button of all("footer button, header button").filter(shown))
        if (lines.some((line) => overlap(line, button.getBoundingClientRect()))) note("text is covered", holder);
    for (const word of node.data.matchAll(/[A-Za-z]+/g)) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map(({ y }) => y)).size > 1) note("a word is broken", holder);
    }
  }

  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

  function checkText() {
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    // Older lines of the log make way for newer ones, whole.
    const madeWay = (item) => item && item.offsetLeft > item.parentElement.offsetLeft + item.offsetWidth;
    for (let node; (node = texts.nextNode()); ) {
      const holder = node.parentElement;
      const seen = shown(holder) && holder.checkVisibility({ opacityProperty: true });
      if (node.data.trim() && seen && !madeWay(holder.closest("#recent li"))) checkWords(node, holder);
    }
    for (const list of all("nav, thead", root)) {
      const names = all(".short-name", list).filter(shown).map((name) => name.textContent);
      if (new Set(names).size < names.length) flaws.add(`players look alike: ${names}`);
    }
  }

  function checkTotals() {
    for (const cell of all("#results :is(thead th, thead .code, tfoot td, .new li)", root).filter(shown)) {
      const { x, width, top, bottom } = cell.getBoundingClientRect();
      const inView = [top + 4, bottom - 4].every((y) => cell.contains(document.elementFromPoint(x + width / 2, y)));
      if (!inView) note("out of view in the results", cell);
    }
  }

  checkText();
  checkTotals();
  checkTargets();
  checkUnlitPieces();
  scrollBack();
  return [...flaws];
}
