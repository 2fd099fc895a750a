import { libraryTypes } from '../../../lib/document-types';

export const FEED_PATH = `${libraryTypes.post.listingPath}/feed.xml`;
export const SITEMAP_PATH = '/sitemap.xml';
export const SHARE_IMAGES_PATH = '/media/share';
