import Module from 'module';
import { PROGRAM, ready } from './ready.mjs';

const underNpm = process.env.npm_lifecycle_event === 'start';

// npm passes a signal to the shell that runs this script, and Debian's shell dies without passing it further.
if (underNpm) {
  const shell = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 100).unref();
}

// The program runs in this very process, so signals and the exit status need no passing on.
ready().then(() => {
  const args = process.argv.slice(2);
  // npm runs scripts in the checkout, but paths are meant from where the command was typed.
  if (underNpm && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
  process.argv = [process.execPath, PROGRAM, ...(args.length > 0 ? args : ['serve'])];
  Module.runMain();
});
