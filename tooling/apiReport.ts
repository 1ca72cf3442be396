// Compares each built entry point's public surface with its report in api/, or with --update rewrites it.
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { entryPoints } from './entryPoints.ts';
import { fromRoot } from './paths.ts';

const update = process.argv.includes('--update');
const consumer = readFileSync(fromRoot('api/consumer/consumer.tsx'), 'utf8');

for (const { specifier, packageName, folder } of entryPoints) {
  const projectFolder = fromRoot(`packages/${packageName}`);
  const types = posix.join('dist', folder, 'index.d.ts');
  const reportFileName = folder ? `${packageName}-${folder}` : packageName;
  const config = ExtractorConfig.prepare({
    configObject: {
      projectFolder,
      mainEntryPointFilePath: `${projectFolder}/${types}`,
      // Without the build's `paths`, core's types stay imports in React's report.
      compiler: { overrideTsconfig: { extends: fromRoot('tsconfig.base.json'), files: [types] } },
      newlineKind: 'lf',
      apiReport: {
        enabled: true,
        reportFileName,
        reportFolder: fromRoot('api'),
        reportTempFolder: fromRoot('test-results/api'),
        // What a further entry point shares with the main one is in the main one's report.
        includeForgottenExports: !folder,
      },
      messages: { extractorMessageReporting: { default: { logLevel: ExtractorLogLevel.None } } },
    },
    configObjectFullPath: undefined,
    packageJsonFullPath: `${projectFolder}/package.json`,
  });
  if (!Extractor.invoke(config, { localBuild: update, printApiReportDiff: !update }).succeeded) {
    console.error(`The API of ${specifier} changed. If it only grew, run: npm run api:update`);
    process.exitCode = 1;
  }
  const report = readFileSync(fromRoot(`test-results/api/${reportFileName}.api.md`), 'utf8');
  const namespace = new RegExp(`\\* as (\\w+) from '${specifier}'`).exec(consumer)?.[1];
  for (const [, exported] of report.matchAll(/^export \w+ (\w+)/gm)) {
    if (new RegExp(`\\b${namespace}\\.${exported}\\b`).test(consumer)) continue;
    console.error(`api/consumer/consumer.tsx does not use ${exported} of ${specifier}. Add a use.`);
    process.exitCode = 1;
  }
}
