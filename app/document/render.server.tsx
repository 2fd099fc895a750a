import { randomUUID } from 'node:crypto';
import type { EntryContext } from '@remix-run/node';
import { RemixServer } from '@remix-run/react';
import { renderToString } from 'react-dom/server';
import { hashMarkedScripts } from '~/security/script-hashes.server';
import { ScriptMark } from '~/security/script-mark';
import { recordFormatted } from '../../lib/formatted';
import { deferScripts } from './defer-scripts.server';
import { type Edit, editHtml } from './edit-html';

/**
 * By default Cloudflare rewrites e-mail addresses, and React then finds a page that it did not draw. These comments turn
 * that off, and hydration skips them. `no-transform` would too, but Express does not compress an answer that has it.
 */
const KEEP_EMAIL_ADDRESSES: Edit[] = [
  ['<body>', '<body><!--email_off-->'],
  ['</body></html>', '<!--/email_off--></body></html>'],
];

/** A page's HTML, and the hashes of its inline scripts. No loader defers anything, so it is drawn whole and not streamed. */
export function renderDocument(context: EntryContext, url: string): { html: string; hashes: string[] } {
  const mark = randomUUID();
  const { result: page, formatted } = recordFormatted(() =>
    renderToString(
      <ScriptMark.Provider value={mark}>
        <RemixServer context={context} url={url} />
      </ScriptMark.Provider>,
    ),
  );
  // In development React would warn of every change made to what it drew.
  const edited = import.meta.env.PROD ? deferScripts(page, mark, formatted) : page;
  return hashMarkedScripts(`<!DOCTYPE html>${editHtml(edited, KEEP_EMAIL_ADDRESSES)}`, mark);
}
