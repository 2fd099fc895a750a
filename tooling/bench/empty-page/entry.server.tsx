import type { EntryContext } from '@remix-run/node';
import { RemixServer } from '@remix-run/react';
import { renderToString } from 'react-dom/server';

// Remix's own entry needs a package that the site does not have.
export default function handleRequest(request: Request, status: number, _: Headers, context: EntryContext) {
  const html = renderToString(<RemixServer context={context} url={request.url} />);
  return new Response(`<!DOCTYPE html>${html}`, { status, headers: { 'Content-Type': 'text/html' } });
}
