// This entry has no "use client": nothing behind it uses a hook or a context.
export type { HoleFacts, RenderHole } from '../drawing/Holes.js';
export type { PegFacts, RenderPeg } from '../drawing/Pegs.js';
export type { BadgeSign, Mark, MarkTone } from '../store/Mark.js';
export type { DiagramOptions } from './Diagram.js';
export { PegDiagram, type PegDiagramProps } from './PegDiagram.js';
