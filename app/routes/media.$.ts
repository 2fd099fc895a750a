import type { LoaderFunctionArgs } from '@remix-run/node';
import { serveMedia } from '../cms/media/serve-media.server';

export const loader = (args: LoaderFunctionArgs) => serveMedia(args);
