import ts from 'typescript';
import { fromRoot } from './paths.ts';

/** What `tsc` says of some modules that are not on disk, given by their paths from the root. */
export function typeErrors(modules: [path: string, code: string][]): string {
  const sources = new Map(
    modules.map(([path, code]) => [fromRoot(path).replaceAll('\\', '/'), `${code}\nexport {};`]),
  );
  const { config } = ts.readConfigFile(fromRoot('tsconfig.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, fromRoot('.'), {
    noUnusedLocals: false,
    noUnusedParameters: false,
  });
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => sources.get(path) ?? ts.sys.readFile(path);
  const program = ts.createProgram([...sources.keys()], options, host);
  const problems = [...sources.keys()].flatMap((path) =>
    ts.getPreEmitDiagnostics(program, program.getSourceFile(path)),
  );
  return ts.formatDiagnostics(problems, host);
}
