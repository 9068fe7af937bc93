import cors from '@fastify/cors';
import staticFiles from '@fastify/static';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { CommandTypes } from '@scorebook/event-store';
import type { Installation } from '@scorebook/record-book';
import { Settings, SetupError } from '@scorebook/settings';
import Fastify, { type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import type { DestinationStream } from 'pino';
import { Admission } from './access/admission';
import { mayBeFramed, securityHeaders } from './access/security-headers';
import { ApiModule } from './api.module';
import { parseBodies } from './commands/bodies';
import { LOG, type Log } from './log';
import { ApiDescription } from './pages/docs.controller';
import { WEB_APP } from './pages/web-app.controller';
import { ProblemFilter } from './problem.filter';
import { refuseUnreadable } from './unreadable-request';

const LONGEST_REQUEST_MS = 300_000;
const LONGEST_PATH_PART = 2_000;
const METHODS = ['GET', 'HEAD', 'POST', 'DELETE'];

/** The whole API, not yet listening. */
export async function createApplication(
  installation: Installation,
  logTo?: DestinationStream,
): Promise<NestFastifyApplication> {
  // Fastify is set up before there is an injector to ask.
  const { corsOrigins, trustedProxies } = new Settings(installation.environment);
  const [headers, framedHeaders] = [securityHeaders(), securityHeaders(corsOrigins)];
  const adapter = new FastifyAdapter({
    trustProxy: checked(trustedProxies),
    requestTimeout: LONGEST_REQUEST_MS,
    return503OnClosing: false,
    exposeHeadRoutes: true,
    routerOptions: { maxParamLength: LONGEST_PATH_PART, ignoreTrailingSlash: true },
    frameworkErrors: (error: Error, request: FastifyRequest, reply: FastifyReply): void =>
      app.get(ProblemFilter).answer(error, request, reply.headers(headers)),
    clientErrorHandler: refuseUnreadable,
    skipMiddie: true,
  });
  const app = await NestFactory.create<NestFastifyApplication>(
    ApiModule.forRoot(installation, logTo),
    adapter,
    {
      logger: false,
      abortOnError: false,
      bodyParser: false,
    },
  );
  app.get(ApiDescription).app = app;

  const fastify = adapter.getInstance<FastifyInstance>();
  await fastify.register(staticFiles, { root: WEB_APP, serve: false });
  if (corsOrigins.length > 0)
    await fastify.register(cors, {
      origin: corsOrigins,
      methods: METHODS,
      exposedHeaders: ['retry-after'],
      maxAge: 600,
    });

  const admission = app.get(Admission);
  fastify.decorateRequest('author', undefined);
  fastify.addHook('onRequest', (request, reply) => {
    reply.headers(request.method === 'GET' && mayBeFramed(request) ? framedHeaders : headers);
    return admission.admit(request);
  });
  await parseBodies(fastify, app.get(CommandTypes));
  const log = app.get<Log>(LOG);
  if (log.isLevelEnabled('debug')) {
    fastify.addHook('onResponse', (request, reply, done) => {
      log.debug({ request, status: reply.statusCode }, 'Answered');
      done();
    });
  }
  return app;
}

function checked(trustProxy: string | undefined): string | undefined {
  try {
    if (trustProxy) Fastify({ trustProxy });
    return trustProxy;
  } catch {
    throw new SetupError('SCOREBOOK_TRUSTED_PROXIES must be addresses or ranges, separated by commas.');
  }
}
