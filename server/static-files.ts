import { readdir, readFile, writeFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants } from 'node:zlib';
import express, { type Router } from 'express';

/** Vite puts a hash of the content in the name of every file here. */
const HASHED_DIRECTORY = 'assets';
const HASHED_POLICY = { immutable: true, maxAge: '1y' };
const UNHASHED_POLICY = { maxAge: '1h' };
const COMPRESSIBLE = /\.(js|css|svg)$/;

/** Brotli at its best is too slow to run for each request, so the build does it once. */
export async function precompress(directory: string, quality = constants.BROTLI_MAX_QUALITY): Promise<void> {
  const hashed = join(directory, HASHED_DIRECTORY);
  for (const name of await readdir(hashed)) {
    if (!COMPRESSIBLE.test(name)) continue;
    await writeFile(
      join(hashed, `${name}.br`),
      await promisify(brotliCompress)(await readFile(join(hashed, name)), {
        params: { [constants.BROTLI_PARAM_QUALITY]: quality },
      }),
    );
  }
}

const common = { index: false, redirect: false };

export async function hashedFiles(directory: string): Promise<Router> {
  const hashed = join(directory, HASHED_DIRECTORY);
  const names = new Set(await readdir(hashed));

  return express
    .Router()
    .get(`/${HASHED_DIRECTORY}/:name`, (request, response, next) => {
      const { name = '' } = request.params;
      if (!names.has(`${name}.br`) || !request.acceptsEncodings('br')) return next();
      response.vary('Accept-Encoding').type(extname(name)).set('Content-Encoding', 'br');
      response.sendFile(`${name}.br`, { root: hashed, ...HASHED_POLICY });
    })
    .use(`/${HASHED_DIRECTORY}`, express.static(hashed, { ...common, ...HASHED_POLICY }));
}

export async function staticFiles(directory: string): Promise<Router> {
  return (await hashedFiles(directory)).use(express.static(directory, { ...common, ...UNHASHED_POLICY }));
}
