import { blocks, fine, type Verdict } from '../finding';
import { REQUEST_DEADLINE_MS, type Supabase } from '../supabase';

const NAME = 'refresh-rss-feed';
const DEPLOY = `"supabase functions deploy ${NAME}"`;

/** The function turns a GET away before it does anything, which shows that it is there and starts no refresh. */
export async function checkRefreshFunction({ url, publishableKey, settings }: Supabase): Promise<Verdict[]> {
  const response = await fetch(`${url}/functions/v1/${NAME}`, {
    headers: { apikey: publishableKey },
    redirect: 'manual',
    signal: AbortSignal.timeout(REQUEST_DEADLINE_MS),
  }).catch(() => undefined);
  await response?.body?.cancel();

  if (response?.status === 405 && response.headers.get('Allow') === 'POST')
    return [fine(`The function ${NAME} is deployed.`)];
  if (response?.status === 404) return [blocks(`The function ${NAME} is not deployed.`, `Run ${DEPLOY}.`)];
  return [
    blocks(
      `The function ${NAME} does not work (${response ? `status ${response.status}` : 'no answer'}).`,
      settings.supabase.url
        ? `Read its log, check that SITE_URL is among its secrets, and run ${DEPLOY} again.`
        : 'Restart the site, and read its log.',
    ),
  ];
}
