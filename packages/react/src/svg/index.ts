export { diagramSvg, type DiagramSvgOptions } from './diagramSvg.js';
