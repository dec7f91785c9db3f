// What makes the open page hard to read. Each function gives a list of sentences.
(() => {
  const SMALLEST_TEXT = 11; // pixels, as rendered
  const LEAST_CONTRAST = 4.5;

  const named = (node) => {
    const place = node.closest("[id]")?.id ?? "";
    return `<${node.localName} class="${node.getAttribute("class") ?? ""}"> in #${place} "${node.textContent.trim().slice(0, 40)}"`;
  };
  const isShown = (node) => node.checkVisibility({ visibilityProperty: true }) && !node.closest(".visually-hidden, [hidden]");
  const hasText = (node) => [...node.childNodes].some((child) => child.nodeType === Node.TEXT_NODE && child.data.trim());
  const shown = (selector) => [...document.querySelectorAll(selector)].filter(isShown);

  function luminance(colour) {
    const [red, green, blue] = colour.match(/[\d.]+/g).map((value) => value / 255)
      .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  }

  function backgroundOf(node) {
    if (!node) return "rgb(255, 255, 255)";
    const colour = getComputedStyle(node).backgroundColor;
    return colour === "rgba(0, 0, 0, 0)" ? backgroundOf(node.parentElement) : colour;
  }

  function contrast(one, other) {
    const [darker, lighter] = [luminance(one), luminance(other)].sort((a, b) => a - b);
    return (lighter + 0.05) / (darker + 0.05);
  }

  function overflow() {
    const root = document.documentElement;
    const faults = root.scrollWidth > root.clientWidth ? [`the page is ${root.scrollWidth} px wide`] : [];
    for (const node of shown("body :not(input, textarea, select, progress, svg *, math *)")) {
      const style = getComputedStyle(node);
      if (style.overflowY === "hidden" && node.clientHeight && node.scrollHeight > node.clientHeight + 2) {
        faults.push(`${named(node)} loses ${node.scrollHeight - node.clientHeight} px at its foot`);
      }
      if (node.scrollWidth <= node.clientWidth + 1 || !node.clientWidth) continue;
      if (["auto", "scroll"].includes(style.overflowX)) {
        if (!style.boxShadow.includes("inset")) faults.push(`${named(node)} scrolls with no cue`);
      } else if (style.overflowX !== "visible" || style.contain.includes("paint") || node.matches(".card")) {
        faults.push(`${named(node)} is too narrow for its content, and does not scroll`);
      }
    }
    // Nothing scrolls to the left of its start.
    for (const node of shown("main :is(math > *, table, svg, img, button, input, p, h1, h2)")) {
      const box = node.getBoundingClientRect();
      if (box.width && box.left < 0) faults.push(`${named(node)} starts left of the screen`);
    }
    for (const text of shown("svg text")) {
      const [box, frame] = [text, text.ownerSVGElement].map((node) => node.getBoundingClientRect());
      const isClipped = getComputedStyle(text.ownerSVGElement).overflowX !== "visible";
      if (isClipped && (box.left < frame.left - 1 || box.right > frame.right + 1)) faults.push(`${named(text)} is cut off`);
    }
    return faults;
  }

  function tinyText() {
    return shown("body *").filter((node) => hasText(node) || node.matches("input[type=text], textarea")).flatMap((node) => {
      const style = getComputedStyle(node);
      const isScript = Number(style.mathDepth) > 0 || node.closest("sub, sup");
      const scale = node instanceof SVGElement ? Math.hypot(node.getScreenCTM().a, node.getScreenCTM().b) : 1;
      const size = parseFloat(style.fontSize) * scale;
      return isScript || size > SMALLEST_TEXT - 0.05 ? [] : [`${named(node)} is ${size.toFixed(1)} px`];
    });
  }

  // axe-core judges the contrast of all other text.
  function faintFigures() {
    return shown("svg text").filter((text) => contrast(getComputedStyle(text).fill, backgroundOf(text)) < LEAST_CONTRAST)
      .map((text) => `${named(text)} is faint`);
  }

  function wrongColours(isDark) {
    const faults = shown("body, .card").filter((node) => luminance(backgroundOf(node)) < 0.5 !== isDark)
      .map((node) => `${named(node)} is ${backgroundOf(node)}`);
    const altered = shown("img").filter((image) => getComputedStyle(image).filter !== "none");
    return [...faults, ...altered.map((image) => `${named(image)} is recoloured`), ...faintFigures()];
  }

  function templates() {
    const comments = document.createTreeWalker(document, NodeFilter.SHOW_COMMENT);
    const names = [];
    while (comments.nextNode()) names.push(comments.currentNode.data);
    return names;
  }

  async function unfold() {
    for (const details of document.querySelectorAll("details")) details.open = true;
    await document.fonts.ready;
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  }

  window.reader = { overflow, tinyText, wrongColours, templates, unfold };
})();
