import { renderToStaticMarkup } from 'react-dom/server';
import { describeDiagram, Diagram, type DiagramOptions } from '../diagram/Diagram.js';
import { checkChoice } from '../provider/gameProps.js';

/** What `diagramSvg` takes. */
export interface DiagramSvgOptions extends DiagramOptions {
  /** `plain` is dark on white, for print. Default: `wood`. */
  theme?: 'wood' | 'plain';
}

const THEMES = {
  wood: { board: '#d39a58', side: '#866034', hole: '#76552e', peg: '#a82a25', accent: '#09636b' },
  plain: { board: '#e5e8ed', side: '#9a9da3', hole: '#818387', peg: '#2b303a', accent: '#1d5bd6' },
};

/** Drawing programs know neither variables nor mixed colours, so the file has rules of its own. */
function styleOf(
  { board, side, hole, peg, accent }: (typeof THEMES)['wood'],
  isReverse: boolean,
): string {
  const rules = {
    '.peg-surface': 'fill: none; stroke-linecap: round; stroke-width: 152',
    '.peg-surface-side': `stroke: ${side}`,
    '.peg-surface-bevel': `stroke: ${board}`,
    '.peg-surface-lines': `stroke: ${hole}; stroke-width: 2.5; opacity: 0.4`,
    '.peg-hole-socket': `fill: ${hole}${isReverse ? `; stroke: ${peg}; stroke-width: 4` : ''}`,
    '.peg-hole-goal': 'fill: none; stroke: #29231d; stroke-width: 4; stroke-linejoin: round',
    '.peg-body': `fill: ${peg}`,
    '.peg-hole-names': 'fill: #fff; font-size: 22px; font-weight: 600; text-anchor: middle',
    '.peg-mark': `color: ${accent}; fill: none; stroke-width: 8; stroke-linecap: round; stroke-linejoin: round`,
    '[data-tone=good]': 'color: #1d6b22',
    '[data-tone=bad]': 'color: #9c1c17',
    '[data-tone=muted]': 'color: #29231d',
    '[data-tone=bad] .peg-mark-over': 'stroke-dasharray: 12 14',
    '[data-tone=muted] .peg-mark-over': 'stroke-dasharray: 0 13.8',
    '.peg-mark-over': 'stroke: currentColor',
    '.peg-mark-under': 'stroke: #fff; stroke-width: 15; opacity: 0.85',
    '.peg-region .peg-mark-under': 'stroke: currentColor; stroke-width: 98; opacity: 0.12',
    '.peg-mark text':
      'fill: currentColor; stroke: #fff; font-weight: 700; paint-order: stroke; text-anchor: middle',
    '.peg-badge .peg-mark-under': 'fill: currentColor; stroke-width: 3; opacity: 1',
    '.peg-badge .peg-mark-over': 'stroke: #fff; stroke-width: 5; stroke-dasharray: none',
    '.peg-diamond .peg-mark-under': 'fill: none; stroke-width: 10',
    '.peg-diamond .peg-mark-over': 'stroke: currentColor',
    '.peg-veil .peg-mark-under': `fill: ${board}; stroke: none; opacity: 0.72`,
    '.peg-veil .peg-mark-over': 'stroke: #29231d',
  };
  return Object.entries(rules)
    .map(([selector, rule]) => `.peg-file ${selector} { ${rule} }`)
    .join('\n');
}

/** A diagram as the text of an SVG file, which needs no style sheet, script or font. */
export function diagramSvg(given: DiagramSvgOptions): string {
  const { theme = 'wood', ...options } = { ...given };
  checkChoice('theme', theme, Object.keys(THEMES));
  const title = describeDiagram(options);
  const markup = renderToStaticMarkup(
    <Diagram
      options={options}
      xmlns="http://www.w3.org/2000/svg"
      className="peg-file"
      role="img"
      fontFamily="sans-serif"
    >
      <title>{title}</title>
      <style>{styleOf(THEMES[theme], options.direction === 'reverse')}</style>
    </Diagram>,
  );
  // A control character in a label would make the whole file unreadable as XML.
  return markup.replace(/(?!\n)[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ');
}
