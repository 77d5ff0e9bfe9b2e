import { expect, it, vi } from 'vitest'
import { save } from '#renderer/games/arkanoid/editor/files.tsx'
import { drawingOf } from '#renderer/games/arkanoid/editor/grids.ts'
import { load } from '#renderer/games/arkanoid/editor/store.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { useToasts } from '#renderer/state/toasts.ts'

vi.mock('#renderer/games/arkanoid/levels/library.ts', () => ({ storeLevel: async () => 'wall' }))
vi.mock('#renderer/games/arkanoid/editor/draft.ts')

it.each([
  [true, 'Saved as wall.dat.'],
  [false, 'wall.dat may not be saved yet. Freeplay keeps trying.'],
])('calls a level saved only while the data folder takes writes: %s', async (isSaving, text) => {
  useArcade.setState({ isSaving })
  load('wall', drawingOf([[0, 0, 0]]))
  await save()
  expect(useToasts.getState().toasts.at(-1)?.text).toBe(text)
})
