import { CACHE } from '~/cache-policies';
import { isEditor } from '~/cms/preview.server';
import { log } from '~/log.server';
import { refusal } from '~/security/refusals.server';
import { secretSupabase } from '~/supabase.server';
import { dayOf } from '~/ui/format';
import { leadsCsv } from './csv.server';
import { requireStoreMode } from './receive.server';
import { leadStore } from './store.server';

const PRIVATE = { 'Cache-Control': CACHE.private, 'X-Robots-Tag': 'noindex' };

export async function downloadLeads(request: Request): Promise<Response> {
  requireStoreMode();
  if (!(await isEditor(request)))
    return refusal(401, 'A planilha é só para editores. Entre no Studio e baixe-a por lá.', PRIVATE);
  try {
    return new Response(leadsCsv(await leadStore(secretSupabase()).all()), {
      headers: {
        ...PRIVATE,
        'Content-Type': 'text/csv; charset=utf-8',
        'Content-Disposition': `attachment; filename="contatos-${dayOf(new Date())}.csv"`,
      },
    });
  } catch (err) {
    log.error({ err }, 'The leads could not be read');
    return refusal(503, 'Não foi possível ler os contatos. Tente de novo em instantes.', PRIVATE);
  }
}
