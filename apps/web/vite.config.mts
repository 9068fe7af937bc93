import { defineConfig } from 'vite';

export default defineConfig({
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The server's content security policy allows no font in a data: address.
    assetsInlineLimit: 0,
  },
});
