import { IncomingMessage, type OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import type { FastifyRequest } from 'fastify';
import helmet from 'helmet';

/** Helmet's headers never vary, so they are worked out once. `framers` are the other sites that may frame the page. */
export function securityHeaders(framers: readonly string[] = []): OutgoingHttpHeaders {
  const response = new ServerResponse(new IncomingMessage(new Socket()));
  helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        imgSrc: ["'self'", 'data:'],
        styleSrc: ["'self'", "'unsafe-inline'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'self'", ...framers],
      },
    },
    xFrameOptions: framers.length === 0,
    // A club's network is often plain HTTP, where browsers reject these. They are for whatever adds HTTPS.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    // Only for browsers and plug-ins that are gone.
    xDownloadOptions: false,
    xPermittedCrossDomainPolicies: false,
    xXssProtection: false,
    xDnsPrefetchControl: false,
  })(response.req, response, () => undefined);
  return { ...response.getHeaders(), 'cache-control': 'no-store' };
}

const FRAMED = { wall: /^\/(frames|games|fixtures)\/:id$/, embed: /^\/(competitions|fixtures)\/:id$/ };

/** A wall view or a table. In a frame, the web app offers no control at all. */
export function mayBeFramed({ routeOptions: { url = '' }, query }: FastifyRequest): boolean {
  return Object.entries(FRAMED).some(([view, pages]) => pages.test(url) && view in (query as object));
}
