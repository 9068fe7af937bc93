import { ready } from './ready.mjs';

ready('compile:all').then(async () => {
  // Jest leaves a NODE_ENV that is already set, such as production.
  process.env.NODE_ENV = 'test';
  const [projects, ...args] = process.argv.slice(2);
  const jest = await import('jest');
  // Last, or Jest would take a path that follows for another project's name.
  await jest.run([...args, projects]);
});
