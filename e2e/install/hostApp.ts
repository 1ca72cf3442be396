// A project outside the checkout, as a stranger would make one.
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { expect } from '@playwright/test';
import { fromRoot } from '../../tooling/paths.ts';

// Nothing of the checkout may leak in, through npm's variables or through PATH.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(package|lifecycle|config_local)|NODE_PATH$|FORCE_COLOR$)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.startsWith(fromRoot('.')))
    .join(delimiter),
  NEXT_TELEMETRY_DISABLED: '1',
  ASTRO_TELEMETRY_DISABLED: '1',
};

export function run(command, cwd) {
  try {
    return execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    throw new Error(`${command}\n${error.stdout}\n${error.stderr}`, { cause: error });
  }
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export class HostApp {
  folder = mkdtempSync(join(tmpdir(), 'peg-host-'));
  servers = [];

  constructor() {
    writeFileSync(join(this.folder, 'package.json'), '{ "private": true, "type": "module" }');
  }

  copy(...templates) {
    for (const name of templates) cpSync(fromRoot(name), this.folder, { recursive: true });
  }

  /** Rewrites the sources to import the packages by the repository's own name. */
  importFrom(name) {
    for (const file of readdirSync(this.folder).filter((file) => /\.([cm]js|tsx?)$/.test(file))) {
      const path = join(this.folder, file);
      writeFileSync(path, readFileSync(path, 'utf8').replaceAll("'@peg/", `'${name}/`));
    }
  }

  run(command) {
    return run(command, this.folder);
  }

  /** Starts a server, and gives its address once it answers. */
  async serve(command) {
    const port = await freePort();
    const options = { cwd: this.folder, env, shell: true, detached: true, stdio: 'ignore' };
    this.servers.push(spawn(`${command} --port ${port}`, options));
    const url = `http://127.0.0.1:${port}/`;
    await expect
      .poll(() =>
        fetch(url).then(
          ({ ok }) => ok,
          () => false,
        ),
      )
      .toBe(true);
    return url;
  }

  async remove() {
    for (const server of this.servers.filter(({ exitCode }) => exitCode === null)) {
      process.kill(-server.pid);
      await once(server, 'exit');
    }
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
