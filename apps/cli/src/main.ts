#!/usr/bin/env node
import '#check-node';
import 'reflect-metadata';
import v8 from 'node:v8';
import { run } from './program';

// Commands outlive a collection while they wait for their commit. V8 then may take all their like for long-lived and
// make them in the old heap, which costs the process a fifth of its speed from then on.
v8.setFlagsFromString('--no-allocation-site-pretenuring');

// A reader that has had enough, like head, must not stop an import halfway.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

void run(process.argv.slice(2));
