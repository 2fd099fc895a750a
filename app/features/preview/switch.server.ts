import { redirect } from '@remix-run/node';
import {
  urlSearchParamPreviewPathname,
  urlSearchParamPreviewSecret,
} from '@sanity/preview-url-secret/constants';
import { mayStartPreview, PREVIEW_HEADERS, previewCookie } from '~/content/preview.server';
import { refusal } from '~/security/refusals.server';
import { canonicalPath } from '../../../lib/canonical-path';
import { RETURN_PARAM } from './state';

const EDITORS_ONLY = 'A pré-visualização é só para editores. Entre no Studio e abra-a por lá.';

/** Only the path of what was asked for, in a form that cannot leave the site. */
function returnTo(wanted: string | null, cookie: string): Response {
  const base = 'http://site';
  const path = URL.canParse(wanted ?? '/', base) ? new URL(wanted ?? '/', base).pathname : '/';
  return redirect(canonicalPath(path), { headers: { ...PREVIEW_HEADERS, 'Set-Cookie': cookie } });
}

export async function startPreview(request: Request): Promise<Response> {
  const { searchParams } = new URL(request.url);
  const secret = searchParams.get(urlSearchParamPreviewSecret);
  if (!(await mayStartPreview(request, secret))) return refusal(401, EDITORS_ONLY, PREVIEW_HEADERS);
  return returnTo(searchParams.get(urlSearchParamPreviewPathname), await previewCookie().serialize(secret));
}

export async function endPreview(request: Request): Promise<Response> {
  return returnTo(
    new URL(request.url).searchParams.get(RETURN_PARAM),
    await previewCookie().serialize('', { maxAge: 0 }),
  );
}
