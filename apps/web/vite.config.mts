import { type Plugin, type Rolldown, defineConfig } from 'vite';

const WORKER = 'service-worker';
const ARRIVED_AT = /\/(home|frame|match|game|competition|fixture|player|me)-page-/;
const NEEDED_OFFLINE = ['index', 'frame-page', 'game-page', 'corrections'];

/** Tells the service worker which files a pad needs, since their names change with every build. */
const listPadFiles: Plugin = {
  name: 'list-pad-files',
  enforce: 'post',
  generateBundle(_options, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const filesOf = ({ fileName, imports }: Rolldown.OutputChunk): string[] => [
      fileName,
      ...chunks.filter((chunk) => imports.includes(chunk.fileName)).flatMap(filesOf),
    ];
    const named = (name: string) => chunks.filter((chunk) => chunk.name === name);
    const looks = Object.keys(bundle).filter((file) => /\.(css|svg)$|latin-wght/.test(file));
    const files = [...new Set(NEEDED_OFFLINE.flatMap(named).flatMap(filesOf)), ...looks].map(
      (file) => `/${file}`,
    );
    for (const worker of named(WORKER))
      worker.code = `const PAD_FILES=${JSON.stringify(files)};${worker.code}`;
  },
};

export default defineConfig({
  plugins: [listPadFiles],
  resolve: {
    tsconfigPaths: true,
    alias: { '@scorebook/refusal': `${import.meta.dirname}/src/snooker/refusal.ts` },
  },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The server's content security policy allows no font in a data: address.
    assetsInlineLimit: 0,
    // One style sheet, so that no rule's weight depends on the order in which pages were opened.
    cssCodeSplit: false,
    // Each page's list of files is in the script that everyone loads, so only those that people arrive at have one.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (file, files) => (ARRIVED_AT.test(file) ? files : []),
    },
    rolldownOptions: {
      input: {
        index: `${import.meta.dirname}/index.html`,
        [WORKER]: `${import.meta.dirname}/src/offline/${WORKER}.ts`,
      },
      output: {
        entryFileNames: ({ name }) => (name === WORKER ? '[name].js' : 'assets/[name]-[hash].js'),
      },
    },
  },
});
