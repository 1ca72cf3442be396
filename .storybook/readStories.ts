// Finds, for each story in a file, the source that draws it: its `render`, its `args`, and every
// declaration that those use. A story's code is made of these, so it cannot drift from the story.
import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import ts from 'typescript';
import type { Plugin } from 'vite';
import type { StorySource } from './storyCode.ts';

type Fields = Map<string, ts.Expression>;

/** One file, parsed alone. That is enough to tell what each name in it refers to. */
class Module {
  readonly file: ts.SourceFile;
  private readonly checker: ts.TypeChecker;

  constructor(path: string) {
    const program = ts.createProgram([path], { noResolve: true, noLib: true, types: [] });
    this.file = program.getSourceFile(path) as ts.SourceFile;
    this.checker = program.getTypeChecker();
  }

  declarationOf(name: ts.Identifier): ts.Declaration | undefined {
    const symbol = ts.isShorthandPropertyAssignment(name.parent)
      ? this.checker.getShorthandAssignmentValueSymbol(name.parent)
      : this.checker.getSymbolAtLocation(name);
    return symbol?.declarations?.[0];
  }

  exports(): Map<string, ts.Declaration> {
    const module = this.checker.getSymbolAtLocation(this.file) as ts.Symbol;
    const symbols = this.checker.getExportsOfModule(module);
    return new Map(symbols.map(({ name, declarations = [] }) => [name, declarations[0]]));
  }

  /** The fields of an object literal, seen through names, spreads and `satisfies`. */
  fieldsOf(node?: ts.Node): Fields {
    if (!node) return new Map();
    if (ts.isIdentifier(node)) return this.fieldsOf(this.declarationOf(node));
    if (ts.isVariableDeclaration(node)) return this.fieldsOf(node.initializer);
    if (ts.isSatisfiesExpression(node) || ts.isExportAssignment(node)) {
      return this.fieldsOf(node.expression);
    }
    if (ts.isPropertyAccessExpression(node)) {
      return this.fieldsOf(this.fieldsOf(node.expression).get(node.name.text));
    }
    if (!ts.isObjectLiteralExpression(node)) return new Map();
    return new Map(
      node.properties.flatMap((field): [string, ts.Expression][] => {
        if (ts.isSpreadAssignment(field)) return [...this.fieldsOf(field.expression)];
        if (ts.isShorthandPropertyAssignment(field)) return [[field.name.text, field.name]];
        if (!ts.isPropertyAssignment(field)) return [];
        return [[(field.name as ts.Identifier | ts.StringLiteral).text, field.initializer]];
      }),
    );
  }
}

/** The file that a relative import names, if it is one of the helpers in a `test` folder. */
function helperFile(importer: Module, specifier: string): string | undefined {
  if (!specifier.startsWith('.')) return undefined;
  const stem = resolve(dirname(importer.file.fileName), specifier).replace(/\.js$/, '');
  if (!/[\\/]packages[\\/]\w+[\\/]test[\\/]/.test(stem)) return undefined;
  return [`${stem}.ts`, `${stem}.tsx`].find(existsSync);
}

function topLevelStatement(declaration: ts.Node): ts.Node | undefined {
  const statement = ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration;
  return statement.parent && ts.isSourceFile(statement.parent) ? statement : undefined;
}

/** What some code needs in order to stand alone: imports from packages, and copies of the rest. */
function needsOf(
  roots: ts.Node[],
  stories: Module,
  open: (path: string) => Module,
): Pick<StorySource, 'imports' | 'declarations'> {
  const imports: StorySource['imports'] = {};
  const declarations: string[] = [];
  const seen = new Set<ts.Node>();

  function addImport(name: ts.ImportSpecifier, module: Module): void {
    const clause = name.parent.parent;
    const specifier = (clause.parent.moduleSpecifier as ts.StringLiteral).text;
    const helper = helperFile(module, specifier);
    if (helper) return add(open(helper).exports().get(name.name.text), open(helper));
    // A name from the library's source must be public. If it is not, the code fails its test.
    const from = specifier.startsWith('.') ? '@peg/react' : specifier;
    (imports[from] ??= []).push(`${clause.isTypeOnly ? 'type ' : ''}${name.getText()}`);
  }

  function add(declaration: ts.Node | undefined, module: Module): void {
    if (!declaration) return;
    if (ts.isImportSpecifier(declaration)) return addImport(declaration, module);
    const statement = topLevelStatement(declaration);
    if (!statement || seen.has(statement)) return;
    seen.add(statement);
    visit(statement, module);
    declarations.push(
      statement
        .getFullText()
        .trim()
        .replace(/^export /m, ''),
    );
  }

  function visit(node: ts.Node, module: Module): void {
    if (ts.isIdentifier(node)) add(module.declarationOf(node), module);
    ts.forEachChild(node, (child) => visit(child, module));
  }

  for (const root of roots) visit(root, stories);
  return { imports, declarations };
}

function bodyOf(render: ts.Expression): string {
  if (!ts.isArrowFunction(render) && !ts.isFunctionExpression(render)) {
    return `{ return (${render.getText()})({...args}); }`;
  }
  const body = render.body.getText();
  return ts.isBlock(render.body) ? body : `{ return ${body}; }`;
}

/** `fn()` logs each call in Storybook's panel. */
const isSpy = (value: ts.Node): boolean => value.getText() === 'fn()';

function attribute(name: string, value: ts.Expression): string {
  if (isSpy(value)) return `${name}={console.log}`;
  return value.getText() === 'undefined' ? '' : `${name}={${value.getText()}}`;
}

/** The source of each story in a file, by the name that it is exported under. */
export function readStories(path: string): Record<string, StorySource> {
  const modules = new Map<string, Module>();
  function open(file: string): Module {
    if (!modules.has(file)) modules.set(file, new Module(file));
    return modules.get(file) as Module;
  }
  const stories = open(path);
  const { default: metaExport, ...exported } = Object.fromEntries(stories.exports());
  const meta = stories.fieldsOf(metaExport);

  function sourceOf(story: Fields): StorySource {
    const render = story.get('render') ?? meta.get('render');
    const drawn = render ?? (meta.get('component') as ts.Expression);
    const body = render ? bodyOf(render) : `{ return <${drawn.getText()} {...args} />; }`;
    const given = [meta, story].flatMap((fields) => [...stories.fieldsOf(fields.get('args'))]);
    const args = [...new Map(body.includes('{...args}') ? given : [])];
    const values = args.map(([, value]) => value).filter((value) => !isSpy(value));
    return {
      ...needsOf([...values, drawn], stories, open),
      body,
      attributes: Object.fromEntries(args.map(([name, value]) => [name, attribute(name, value)])),
      held: /'held'/.test(story.get('tags')?.getText() ?? ''),
    };
  }

  return Object.fromEntries(
    Object.entries(exported).map(([name, story]) => [name, sourceOf(stories.fieldsOf(story))]),
  );
}

/** Gives each story its source, as `parameters.storySource`. */
export function storySources(): Plugin {
  return {
    name: 'story-sources',
    transform(code, id) {
      const [path] = id.split('?');
      if (!path.endsWith('.stories.tsx')) return undefined;
      const additions = Object.entries(readStories(path)).map(
        ([name, source]) =>
          `${name}.parameters = { ...${name}.parameters, storySource: ${JSON.stringify(source)} };`,
      );
      return { code: [code, ...additions].join('\n'), map: null };
    },
  };
}
