import type { Arcade } from './arcade.ts'

/**
 * Steers the run on the stage by a script of one direction per tick. It works the keyboard's or the first
 * pad's own events from inside the page, which is the only way to be on time for each tick at high speed.
 */
export function steerBy({ page }: Arcade, device: 'keyboard' | 'pad', directions: string[]) {
  return page.evaluate(
    ([isPad, script]) => {
      const codes: Record<string, string> = {
        UP: 'ArrowUp',
        DOWN: 'ArrowDown',
        LEFT: 'ArrowLeft',
        RIGHT: 'ArrowRight',
      }
      const set = (direction: string, pressed: boolean) => {
        const code = codes[direction]
        if (!code) return
        if (!isPad)
          return void window.dispatchEvent(new KeyboardEvent(pressed ? 'keydown' : 'keyup', { code }))
        window.fakePads![0]!.buttons[12 + Object.keys(codes).indexOf(direction)]!.pressed = pressed
        // This makes the page poll at once.
        window.dispatchEvent(new Event('gamepadconnected'))
      }
      const { run } = window.freeplayStage!.session!
      const step = run.step.bind(run)
      let held = 'NONE'
      run.step = (...taken) => {
        step(...taken)
        const next = script[run.tick] ?? 'NONE'
        if (next === held) return
        set(held, false)
        set((held = next), true)
      }
    },
    [device === 'pad', directions] as const,
  )
}
