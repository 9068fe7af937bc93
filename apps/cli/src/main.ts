#!/usr/bin/env node
import '#check-node';
import 'reflect-metadata';
import { CommandFactory } from 'nest-commander';
import { CliModule } from './cli.module';
import { reportFailure } from './failure';

// A reader that has had enough, like head, must not stop an import halfway.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

CommandFactory.run(CliModule, { serviceErrorHandler: reportFailure }).catch(reportFailure);
