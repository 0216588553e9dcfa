import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { type IncomingMessage, request } from 'node:http';
import { extname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { expect, inject, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { bac2017, serve } from './support/command.ts';

/** Unlike `fetch`, sends the path as it is and decodes nothing. */
async function get(url: string, path: string, headers = {}, method = 'GET') {
  const sent = request(url, { path, headers, method }).end();
  const [response] = (await once(sent, 'response')) as IncomingMessage[];
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

const dist = (...path: string[]) => join(inject('packageFolder'), 'dist', ...path);

test('every file of the site is served, with its type and its caching', async () => {
  const { url } = await serve();
  const paths = readdirSync(dist(), { recursive: true, encoding: 'utf8' }).filter(extname);
  expect(paths).toContain('sw.js');
  for (const path of paths.filter((name) => name !== 'index.html')) {
    const { headers, body } = await get(url, `/${path}`);
    expect(body.equals(readFileSync(dist(path))), path).toBe(true);
    expect(headers['content-type'], path).not.toBe('application/octet-stream');
    expect(headers['cache-control']).toMatch(path.startsWith('assets') ? 'immutable' : 'no-cache');
  }
});

test('the page says that it has a relay, is compressed, and is not sent twice', async () => {
  const { url } = await serve();
  const { body, headers } = await get(url, '/?run=TETRIS');
  expect(String(body)).toContain('<meta name="bac2017-relay" content="." />');
  expect(headers['content-type']).toBe('text/html; charset=utf-8');
  const asking = async (encodings: string) =>
    (await get(url, '/', { 'accept-encoding': encodings })).body;
  expect(brotliDecompressSync(await asking('gzip, deflate, br'))).toEqual(body);
  expect(gunzipSync(await asking('br;q=0, gzip'))).toEqual(body);
  expect((await get(url, '/', { 'if-none-match': headers.etag })).status).toBe(304);
  expect((await get(url, '/', {}, 'HEAD')).headers['content-length']).toBe(`${body.length}`);
});

test('nothing but the site is served', async () => {
  const { url } = await serve();
  const paths = ['/package.json', '/../package.json', '/%2e%2e/package.json', '/..\\package.json'];
  paths.push('/assets/../../lib/cli.js', '/assets/', '//index.html', '/%', '/%00', '/__proto__');
  for (const path of paths) expect((await get(url, path)).status, path).toBe(404);
  expect((await get(url, '/socket.io/socket.io.js')).status).toBe(400);
  expect((await get(url, '/', {}, 'PUT')).status).toBe(405);
  expect((await get(url, '/')).status).toBe(200);
});

test('by default it is for this machine only, and Ctrl+C stops it', async () => {
  const { url, child, ended } = await serve();
  // Only a server bound to 127.0.0.1 calls itself localhost and offers no address to the class.
  child.kill('SIGINT');
  const { status, stdout } = await ended;
  expect(url).toMatch(/^http:\/\/localhost:\d+\/$/);
  expect(stdout).toMatch(/Sur cette machine seulement.* --host 0\.0\.0\.0/);
  expect(status).toBe(0);
});

test('a busy port is an error, not a move to another', async () => {
  const { port } = new URL((await serve()).url);
  const { status, stdout, stderr } = await bac2017(['--port', port]);
  expect(stderr).toContain(`Le port ${port} est déjà pris`);
  expect([status, stdout]).toEqual([1, '']);
});

test.each([
  [['--prot', '1'], 'Option inconnue : --prot'],
  [['--port'], "L'option --port demande une valeur."],
  [['--port', '--host'], "L'option --port demande une valeur."],
  [['--port=70000'], 'un nombre de 0 à 65535, et non « 70000 »'],
  [['\x1b[2J'], 'Commande inconnue : ←[2J'],
  [['term', '--relay', 'a b'], 'Adresse de relais non valide : a b'],
])('%j is refused', async (args, message) => {
  const { status, stderr } = await bac2017(args);
  expect(stderr).toContain(message);
  expect(status).toBe(2);
});

test('--help and --version', async () => {
  expect((await bac2017(['term', '--help'])).stdout).toContain('bac2017 term [--disk DOSSIER]');
  expect(await bac2017(['--version'])).toMatchObject({
    status: 0,
    stdout: `${manifest.version}\n`,
  });
});
