import { expect, test } from 'vitest'
import { importFault, readLayers } from '../../build/layers.ts'

const layers = readLayers(`## Layers

| Folder | Holds |
| --- | --- |
| \`shared/engine\`, \`shared/games\` | The \`Run\` |
| \`renderer/ui\`, \`renderer/games\`, \`renderer/*\` | |
| \`electron/cli\` | |

## Next
| \`renderer/new\` | |`)

test.each([
  ['renderer/games/sixth/view.ts', 'renderer/ui/hud.tsx'],
  ['renderer/games/sixth/view.ts', 'shared/games/sixth/state.ts'],
  ['renderer/games/index.ts', 'renderer/games/sixth/cabinet.ts'],
  ['renderer/app.tsx', 'renderer/games/index.ts'],
  ['electron/cli/main.ts', 'shared/games/index.ts'],
])('%s may import %s', (file, imported) => {
  expect(importFault(layers, file, imported)).toBeUndefined()
})

test.each([
  ['renderer/ui/hud.tsx', 'renderer/games/index.ts', 'is above'],
  ['renderer/games/sixth/view.ts', 'renderer/games/bisc/names.ts', 'may name a game'],
  ['renderer/games/sixth/view.ts', 'shared/games/index.ts', 'knows no other game'],
  ['electron/cli/main.ts', 'shared/games/bisc/game.ts', 'may name a game'],
  ['electron/cli/main.ts', 'renderer/ui/hud.tsx', 'never imports'],
  ['shared/engine/run.ts', 'electron/cli/main.ts', 'never imports'],
  ['renderer/new/thing.ts', 'renderer/ui/hud.tsx', 'in no layer'],
])('%s may not import %s', (file, imported, reason) => {
  expect(importFault(layers, file, imported)).toContain(reason)
})
