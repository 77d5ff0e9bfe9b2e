import { appendFileSync, cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import react from '@vitejs/plugin-react'
import { defineConfig, type Plugin } from 'vite'
import { drawIcon } from './build/icon/draw.ts'

const inProject = (path: string): string => join(import.meta.dirname, path)
const dist = inProject('dist')
/** The notices of the libraries and fonts in a bundle. */
const license = { fileName: 'licenses.md' }

const page = {
  emptyOutDir: true,
  // The content security policy allows no data: URLs.
  assetsInlineLimit: 0,
  modulePreload: { polyfill: false },
  chunkSizeWarningLimit: 2000,
}

/** For the browser's tab, and the window of an app that was not installed. */
const icon: Plugin = {
  name: 'icon',
  applyToEnvironment: ({ name }) => name === 'client' || name === 'guest',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'icon.png', source: drawIcon(128) })
  },
  transformIndexHtml: () => [{ tag: 'link', attrs: { rel: 'icon', href: './icon.png' }, injectTo: 'head' }],
}

/** Vite finds only the packages that scripts import, and the fonts come in through CSS. */
function addFontLicenses(): void {
  const fonts = inProject('node_modules/@fontsource')
  for (const font of readdirSync(fonts)) {
    const text = readFileSync(join(fonts, font, 'LICENSE'), 'utf8')
    appendFileSync(join(dist, 'renderer', license.fileName), `\n## ${font} (font)\n\n${text}`)
  }
}

function copyPython(from: string, to: string): void {
  cpSync(inProject(from), join(dist, to), {
    recursive: true,
    filter: (path) => !path.endsWith('__pycache__'),
  })
}

/** Everything is bundled, so that the app needs no node_modules. */
export default defineConfig({
  root: inProject('renderer'),
  base: './',
  publicDir: false,
  logLevel: 'warn',
  plugins: [react(), icon],
  resolve: { alias: { 'when-exit': inProject('build/no-exit-hook.ts') } },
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
    client: { build: { ...page, outDir: join(dist, 'renderer'), license } },
    // In a folder of its own, which is all that a party's port serves.
    guest: {
      consumer: 'client',
      build: {
        ...page,
        outDir: join(dist, 'guest'),
        assetsDir: '',
        rolldownOptions: { input: inProject('renderer/guest.html') },
      },
    },
  },
  builder: {
    async buildApp(builder) {
      for (const name of ['node', 'preload', 'client', 'guest']) {
        const environment = builder.environments[name]
        if (environment) await builder.build(environment)
      }
      addFontLicenses()
      copyPython('electron/services/bots/python', 'python')
      copyPython('electron/gym/python', 'python/gym')
    },
  },
})
