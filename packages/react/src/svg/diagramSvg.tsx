import { renderToStaticMarkup } from 'react-dom/server';
import { describeDiagram, Diagram, type DiagramOptions } from '../diagram/Diagram.js';
import { checkChoice } from '../provider/propChecks.js';

/** What `diagramSvg` takes. */
export interface DiagramSvgOptions extends DiagramOptions {
  /** `plain` is dark on white, for print. Default: `wood`. */
  theme?: 'wood' | 'plain';
}

const THEMES = {
  wood: { board: '#d39a58', side: '#866034', hole: '#76552e', peg: '#a82a25', accent: '#09636b' },
  plain: { board: '#e5e8ed', side: '#9a9da3', hole: '#818387', peg: '#2b303a', accent: '#1d5bd6' },
};

const INKS = { good: '#1d6b22', bad: '#9c1c17', muted: '#29231d', halo: '#fff' };

/** Drawing programs know neither variables nor mixed colours, so the file has rules of its own. */
function styleOf({ board, side, hole, peg }: (typeof THEMES)['wood'], isReverse: boolean): string {
  const rules = {
    '.peg-surface': 'fill: none; stroke-linecap: round; stroke-width: 152',
    '.peg-surface-side': `stroke: ${side}`,
    '.peg-surface-bevel': `stroke: ${board}`,
    '.peg-surface-lines': `stroke: ${hole}; stroke-width: 2.5; opacity: 0.4`,
    '.peg-hole-socket': `fill: ${hole}${isReverse ? `; stroke: ${peg}; stroke-width: 4` : ''}`,
    '.peg-hole-goal': 'fill: none; stroke: #29231d; stroke-width: 4; stroke-linejoin: round',
    '.peg-body': `fill: ${peg}`,
    '.peg-hole-names': 'fill: #fff; font-size: 22px; font-weight: 600; text-anchor: middle',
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
      inks={{ ...INKS, ...THEMES[theme] }}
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
