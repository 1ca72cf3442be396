import ts from 'typescript';
import { fromRoot } from './paths.ts';

const absolute = (path: string): string => fromRoot(path).replaceAll('\\', '/');

/** The compiler's view of some files, given by their paths from the root. `sources` stand in for the disk. */
export function programOf(paths: string[], sources = new Map<string, string>()): ts.Program {
  const { config } = ts.readConfigFile(fromRoot('tsconfig.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, fromRoot('.'), {
    noUnusedLocals: false,
    noUnusedParameters: false,
  });
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => sources.get(path) ?? ts.sys.readFile(path);
  return ts.createProgram(paths.map(absolute), options, host);
}

/** What `tsc` says of some modules that need not be on disk, given by their paths from the root. */
export function typeErrors(modules: [path: string, code: string][]): string {
  const paths = modules.map(([path]) => path);
  const sources = new Map(modules.map(([path, code]) => [absolute(path), `${code}\nexport {};`]));
  const program = programOf(paths, sources);
  const problems = [...sources.keys()].flatMap((path) =>
    ts.getPreEmitDiagnostics(program, program.getSourceFile(path)),
  );
  return ts.formatDiagnostics(problems, ts.createCompilerHost({}));
}
