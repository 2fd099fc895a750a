import type { LoaderFunctionArgs } from '@remix-run/node';
import { serveMedia } from '~/cms/media/serve-media.server';
import { findShareImage } from '~/features/seo/share-image.server';

export const loader = (args: LoaderFunctionArgs) => serveMedia(args, findShareImage);
