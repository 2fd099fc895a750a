import type { LoaderFunctionArgs } from '@remix-run/node';
import { downloadLeads } from '~/features/leads/download.server';

export const loader = ({ request }: LoaderFunctionArgs) => downloadLeads(request);
