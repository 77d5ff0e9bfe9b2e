import { defineConfig } from 'vitest/config'
import { BaseSequencer, type TestSpecification } from 'vitest/node'

const isParty = ({ moduleId }: TestSpecification): number => Number(moduleId.endsWith('/e2e/party.test.ts'))

/** With no earlier times to go by, Vitest starts with the largest files. The parties' is the smallest and the slowest. */
class PartiesFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).sort((first, second) => isParty(second) - isParty(first))
  }
}

export default defineConfig({
  test: {
    globalSetup: 'tests/electron/host-support/check-python.ts',
    sequence: { sequencer: PartiesFirst },
    projects: [
      {
        test: {
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/e2e/**', 'tests/package/**', 'tests/desktop/**', 'tests/renderers/**'],
          testTimeout: 60_000,
          maxWorkers: '100%',
        },
      },
      {
        test: {
          name: 'e2e',
          include: ['tests/e2e/**/*.test.ts'],
          testTimeout: 180_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 30_000 } },
          // Games run in real time, and a browser keeps about one core busy.
          // Only on Linux does each packed app get a display, and so a focus and a pointer, of its own.
          maxWorkers: process.env.FREEPLAY_APP && process.platform !== 'linux' ? 1 : 2,
          sequence: { groupOrder: 1 },
        },
      },
      {
        // WebGL in software is slow, so `npm test` leaves these to CI.
        test: {
          name: 'renderers',
          include: ['tests/renderers/**/*.test.ts'],
          testTimeout: 180_000,
          hookTimeout: 120_000,
          sequence: { groupOrder: 4 },
        },
      },
      {
        // These install from the registry, so `npm test` leaves them to CI.
        test: {
          name: 'package',
          include: ['tests/package/**/*.test.ts'],
          testTimeout: 300_000,
          hookTimeout: 300_000,
          sequence: { groupOrder: 2 },
        },
      },
      {
        // These need a real Electron, Xvfb, openbox, xdotool and wmctrl, so `npm test` leaves them to CI.
        test: {
          name: 'desktop',
          include: ['tests/desktop/**/*.test.ts'],
          testTimeout: 180_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 30_000 } },
          maxWorkers: 2,
          sequence: { groupOrder: 3 },
        },
      },
    ],
  },
})
