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
  const faultsOf = (selector, faultOf) => [...document.querySelectorAll(selector)].flatMap((node) => {
    const fault = faultOf(node);
    return fault && isShown(node) ? [`${named(node)} ${fault}`] : [];
  });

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

  function cutOff(node) {
    const [beside, below] = [node.scrollWidth - node.clientWidth, node.scrollHeight - node.clientHeight];
    if (!node.clientWidth || (beside <= 1 && below <= 2)) return false;
    const style = getComputedStyle(node);
    if (below > 2 && style.overflowY === "hidden") return `loses ${below} px at its foot`;
    if (beside <= 1) return false;
    if (["auto", "scroll"].includes(style.overflowX)) return !style.boxShadow.includes("inset") && "scrolls with no cue";
    const isFrame = style.overflowX !== "visible" || style.contain.includes("paint") || node.matches(".card");
    return isFrame && "is too narrow for its content, and does not scroll";
  }

  function overflow() {
    const root = document.documentElement;
    return [
      ...(root.scrollWidth > root.clientWidth ? [`the page is ${root.scrollWidth} px wide`] : []),
      ...faultsOf("body :not(input, textarea, select, progress, svg *, math *)", cutOff),
      ...faultsOf("table.full", (table) => table.getBoundingClientRect().right > root.clientWidth - 12 && "runs into the margin"),
      // Nothing scrolls to the left of its start.
      ...faultsOf("math > *, table, svg, text, img, button, input, p, h1, h2", (node) => node.getBoundingClientRect().left < 0 && "starts left of the screen"),
    ];
  }

  function tinyText() {
    return faultsOf("body *", (node) => {
      if (!hasText(node) && !node.matches("input[type=text], textarea")) return false;
      const style = getComputedStyle(node);
      const matrix = node instanceof SVGTextElement && node.getScreenCTM();
      const size = parseFloat(style.fontSize) * (matrix ? Math.hypot(matrix.a, matrix.b) : 1);
      const isScript = () => Number(style.mathDepth) > 0 || node.closest("sub, sup");
      return size < SMALLEST_TEXT - 0.05 && !isScript() && `is ${size.toFixed(1)} px`;
    });
  }

  function wrongColours(isDark) {
    return [
      ...faultsOf("body, .card", (node) => luminance(backgroundOf(node)) < 0.5 !== isDark && `is ${backgroundOf(node)}`),
      ...faultsOf("img", (image) => getComputedStyle(image).filter !== "none" && "is recoloured"),
      // axe-core judges the contrast of all other text.
      ...faultsOf("text", (text) => contrast(getComputedStyle(text).fill, backgroundOf(text)) < LEAST_CONTRAST && "is faint"),
    ];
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
