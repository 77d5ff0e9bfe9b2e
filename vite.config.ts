import { execFileSync } from 'node:child_process'
import { cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import react from '@vitejs/plugin-react'
import { defineConfig, type Plugin } from 'vite'
import { drawIcon } from './build/icon/draw.ts'
import { addFontLicenses, mergeEqualLicenses } from './build/licenses.ts'

const inProject = (path: string): string => join(import.meta.dirname, path)
const dist = inProject('dist')
/** The notices of the libraries and fonts in a bundle. */
const license = { fileName: 'licenses.md' }

/** For the browser's tab, and the window of an app that was not installed. */
const icon: Plugin = {
  name: 'icon',
  applyToEnvironment: ({ name }) => name === 'client',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'icon.png', source: drawIcon(128) })
  },
  transformIndexHtml: () => [{ tag: 'link', attrs: { rel: 'icon', href: './icon.png' }, injectTo: 'head' }],
}

/** The shelf waits for its fonts, which can arrive while its script is still being run. */
const preloadFonts: Plugin = {
  name: 'preload-fonts',
  transformIndexHtml: (_html, { path, bundle = {} }) =>
    Object.keys(path === '/index.html' ? bundle : {})
      .filter((file) => /-(latin|vietnamese)-.*\.woff2$/.test(file))
      .map((file) => ({
        tag: 'link',
        attrs: { rel: 'preload', as: 'font', crossorigin: true, href: `./${file}` },
        injectTo: 'head',
      })),
}

function copyPython(from: string, to: string): void {
  cpSync(inProject(from), join(dist, to), {
    recursive: true,
    filter: (path) => !path.endsWith('__pycache__'),
  })
}

/** Tells the Gymnasium package which games there are. */
function listEnvironments(): void {
  const names = execFileSync(process.execPath, [join(dist, 'cli.js'), 'env', '--names'])
  writeFileSync(join(dist, 'python/gym/freeplay_gym/games.json'), names)
}

/** Everything is bundled, so that the app needs no node_modules. */
export default defineConfig({
  root: inProject('renderer'),
  base: './',
  publicDir: false,
  logLevel: 'warn',
  plugins: [react(), icon, preloadFonts],
  resolve: {
    alias: {
      'when-exit': inProject('build/no-exit-hook.ts'),
      'node:process': inProject('build/process.cjs'),
    },
  },
  worker: { format: 'es' },
  build: { reportCompressedSize: false },
  environments: {
    node: {
      consumer: 'server',
      resolve: { noExternal: true, external: ['electron'] },
      build: {
        outDir: dist,
        emptyOutDir: true,
        target: 'node20',
        license,
        rolldownOptions: {
          input: {
            main: inProject('electron/main.ts'),
            cli: inProject('electron/cli/main.ts'),
            'js-runner': inProject('electron/services/bots/js-runner.ts'),
            'bot-guard': inProject('electron/services/bots/bot-guard.ts'),
            'contest-worker': inProject('electron/cli/contest/worker.ts'),
          },
          output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
        },
      },
    },
    // A sandboxed preload is one CommonJS file.
    preload: {
      consumer: 'server',
      resolve: { noExternal: true, external: ['electron'] },
      build: {
        outDir: dist,
        emptyOutDir: false,
        rolldownOptions: {
          input: inProject('electron/preload.ts'),
          output: { format: 'cjs', entryFileNames: 'preload.cjs' },
        },
      },
    },
    // Both pages in one build, so that they share what they have in common.
    client: {
      build: {
        outDir: join(dist, 'renderer'),
        emptyOutDir: true,
        // The content security policy allows no data: URLs.
        assetsInlineLimit: 0,
        modulePreload: { polyfill: false },
        chunkSizeWarningLimit: 2000,
        license,
        rolldownOptions: { input: [inProject('renderer/index.html'), inProject('renderer/guest.html')] },
      },
    },
  },
  builder: {
    async buildApp(builder) {
      for (const name of ['node', 'preload', 'client']) {
        const environment = builder.environments[name]
        if (environment) await builder.build(environment)
      }
      addFontLicenses(join(dist, 'renderer', license.fileName), inProject('node_modules/@fontsource'))
      mergeEqualLicenses(join(dist, license.fileName))
      copyPython('electron/services/bots/python', 'python')
      copyPython('electron/gym/python', 'python/gym')
      listEnvironments()
    },
  },
})
