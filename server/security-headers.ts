import type { RequestHandler } from 'express';
import { CSP, securityHeaders } from '../lib/security-headers';

/**
 * Fills in the security headers that an answer lacks. It waits until they are about to leave, because Remix's adapter
 * appends the app's headers to those already set, and a browser would then enforce both policies.
 */
export function fillSecurityHeaders(siteUrl: string): RequestHandler {
  const headers = securityHeaders(siteUrl);
  return (_request, response, next) => {
    response.writeHead = new Proxy(response.writeHead, {
      apply(writeHead, self, args) {
        // The policy would stop a browser's PDF viewer, which gives a file no access to our origin anyway.
        const isPdf = response.getHeader('Content-Type') === 'application/pdf';
        for (const [name, value] of headers)
          if (!response.hasHeader(name) && !(isPdf && name === CSP)) response.setHeader(name, value);
        return Reflect.apply(writeHead, self, args);
      },
    });
    next();
  };
}
