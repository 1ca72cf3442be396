/**
 * The texts that a browser's translation would cut off from React. It replaces each text node with
 * <font> elements, and React copes only where the text is its element's one child.
 */
export function textsUnsafeToTranslate(root: ParentNode): string[] {
  return [...root.querySelectorAll('.peg-part, .peg-part *')].flatMap((element) => {
    const key = Object.keys(element).find((name) => name.startsWith('__reactProps'));
    const isOnlyChild = !key || /string|number/.test(typeof Reflect.get(element, key).children);
    const hasText = [...element.childNodes].some(({ nodeType }) => nodeType === Node.TEXT_NODE);
    const isOurs = !element.closest('.peg-extras, textarea');
    return hasText && isOurs && !isOnlyChild ? [element.outerHTML.slice(0, 300)] : [];
  });
}

/** Does to a page what Chrome's translation does, with every text put in capitals. */
export function translate(root: Element): void {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts.filter(
    ({ parentElement }) => !parentElement?.closest('font, textarea'),
  )) {
    const font = document.createElement('font');
    font.textContent = text.data.toUpperCase();
    text.replaceWith(font);
  }
}
