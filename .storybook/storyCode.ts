// Writes "Show code" from a story's own source. Storybook's would print a game as its raw data.
import type { StoryContext } from '@storybook/react-vite';
import type { Step } from '../packages/react/test/storySteps.tsx';

/** What `readStories` finds for a story. */
export interface StorySource {
  /** The names to import, by package. */
  imports: Record<string, string[]>;
  declarations: string[];
  /** The body of the story's `render`, in which `{...args}` stands for the attributes. */
  body: string;
  /** Each of the story's args, as a JSX attribute. */
  attributes: Record<string, string>;
  /** The story holds a state still with private parts, so a host has no code for it. */
  held: boolean;
}

const HELD = `// No props lead to this state: it comes from a slow search or a fault.
// The story holds it still. The other stories of this component have code to copy.
`;

/** A module that stands alone, not yet formatted. */
export function moduleOf({ imports, declarations, body, attributes, held }: StorySource): string {
  if (held) return HELD;
  const importLines = Object.entries(imports).map(([from, names]) => {
    const sorted = [...new Set(names)].sort((a, b) => a.localeCompare(b));
    return [from, `import { ${sorted.join(', ')} } from '${from}';`];
  });
  // The custom elements bring their own styles.
  const setUp = body.includes('<peg-') ? '@peg/react/element' : '@peg/react/styles.css';
  const styles = [setUp, `import '${setUp}';`];
  const header = [...importLines, styles].sort(([a], [b]) => a.localeCompare(b));
  const example = body.replaceAll('{...args}', () => Object.values(attributes).join(' '));
  return [
    header.map(([, line]) => line).join('\n'),
    ...declarations,
    `export function Example() ${example}`,
  ].join('\n\n');
}

/** The source, with whatever the reader has changed in the controls. */
function withControls(context: StoryContext): StorySource {
  const source = structuredClone(context.parameters.storySource as StorySource);
  const args = { ...context.initialArgs, ...(context.unmappedArgs ?? context.args) };
  for (const [name, value] of Object.entries(args)) {
    const written = JSON.stringify(value);
    if (written === JSON.stringify(context.initialArgs[name])) continue;
    // The control of `defaultGame` is a list of boards.
    if (name === 'defaultGame' && value) (source.imports['@peg/core'] ??= []).push('createGame');
    const code = name === 'defaultGame' ? `createGame({ board: ${written} })` : written;
    source.attributes[name] = value === undefined ? '' : `${name}={${code}}`;
  }
  return source;
}

const NO_STEPS: Step[] = [];

export const stepsOf = ({ playFunction }: StoryContext): Step[] => playFunction?.steps ?? NO_STEPS;

function instructions(context: StoryContext): string {
  const lines = stepsOf(context)
    .flatMap(({ instruction }) => instruction ?? [])
    .map((instruction, index) => `// ${index + 1}. ${instruction}`.replaceAll('\n', '\n//    '));
  return lines.length > 0 ? ['// To reach the state shown:', ...lines, '', ''].join('\n') : '';
}

/** The code under a story, ready to copy. */
export async function storyCode(context: StoryContext): Promise<string> {
  const [prettier, ...plugins] = await Promise.all([
    import('prettier/standalone'),
    import('prettier/plugins/babel'),
    import('prettier/plugins/estree'),
  ]);
  const code = instructions(context) + moduleOf(withControls(context));
  // Prettier would leave attributes such as theme={'wood'} and readOnly={true} as they are.
  const plain = code.replace(/=\{(['"])([\w -]*)\1\}/g, '="$2"').replaceAll('={true}', '');
  return prettier.format(plain, { parser: 'babel-ts', plugins, singleQuote: true, printWidth: 90 });
}
