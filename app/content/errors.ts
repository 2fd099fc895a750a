import { isRouteErrorResponse } from '@remix-run/react';
import { NO_STORE } from '../../lib/cache-policies';

const STATUS = 503;

/** No cache may keep such an answer, and a search engine is asked to come back. */
export const UNAVAILABLE_HEADERS = { ...NO_STORE, 'Retry-After': '30' };

/** Thrown by a loader whose content is neither within reach nor on disk. */
export const unavailable = () =>
  new Response(null, { status: STATUS, statusText: 'Service Unavailable', headers: UNAVAILABLE_HEADERS });

/** True of the thrown response, and of what an error boundary receives for it. */
export const isUnavailable = (thrown: unknown) =>
  typeof thrown === 'object' && thrown !== null && 'status' in thrown && thrown.status === STATUS;

export const notFound = () => new Response(null, { status: 404, statusText: 'Not Found' });

export const isNotFound = (error: unknown) => isRouteErrorResponse(error) && error.status === 404;
