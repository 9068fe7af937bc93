// Writes what a server would serve as /openapi.json. The application is put together but never started.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { Test } from '@nestjs/testing';
import { inCheckout } from './ready.mjs';

const built = createRequire(inCheckout('dist/'));
const { ApiModule } = built('./apps/api/src/api.module');
const { describeApi } = built('./apps/api/src/openapi');
const { Database } = built('./libs/database/src');
const { CommandTypes } = built('./libs/event-store/src');

const module = await Test.createTestingModule({ imports: [ApiModule.forRoot({ environment: {} })] })
  .overrideProvider(Database)
  .useValue({})
  .compile();
module.get(CommandTypes).onModuleInit();
const description = describeApi(module.createNestApplication(new FastifyAdapter()));
fs.mkdirSync(inCheckout('.build'), { recursive: true });
fs.writeFileSync(inCheckout('.build/openapi.json'), `${JSON.stringify(description, null, 2)}\n`);
