import type { LiveSession } from '#renderer/play/live-session.ts'
import type { Arcade } from './arcade.ts'

/**
 * Steers the run on the stage by a script of one direction per tick. A source in the first seat works the
 * keyboard's or the first pad's own events, and then gives the person's answer, so it is on time at any speed.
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
      const { loop } = window.freeplayStage!.session as LiveSession
      const person = loop.sources[0]!
      let held = 'NONE'
      loop.sources[0] = (...question) => {
        const next = script[loop.run.tick] ?? 'NONE'
        if (next !== held) {
          set(held, false)
          set((held = next), true)
        }
        return person(...question)
      }
    },
    [device === 'pad', directions] as const,
  )
}

/** Plays the run on the stage to its end at once, with a built-in bot's answers in the people's seats. */
export function playOut({ page }: Arcade, name: string) {
  return page.evaluate((bot) => {
    const { loop } = window.freeplayStage!.session as LiveSession
    const { run, sources } = loop
    for (const seat of sources.keys()) {
      const player = run.mode.bots[bot]!.create(seat, seat)
      sources[seat] = (_, isToAct) => (isToAct ? player.act(run.state) : 'NONE')
    }
    loop.advance()
  }, name)
}

/**
 * Plays on at once until the state meets a condition, and hands the seats back. `bots` names a built-in bot for each
 * seat, and a seat with none stands idle. The condition runs in the page, so it can use nothing from outside.
 */
export async function playUntil<State>(arcade: Arcade, bots: string[], condition: (state: State) => unknown) {
  await arcade.playing()
  const test = await arcade.page.evaluateHandle<(state: unknown) => unknown>(
    `(() => (${String(condition)}))()`,
  )
  await arcade.page.evaluate(
    async ([names, isMet]) => {
      const session = window.freeplayStage!.session as LiveSession
      const { run, sources } = session.loop
      const own = [...sources]
      for (const seat of sources.keys()) {
        const player = run.mode.bots[names[seat] ?? '']?.create(seat, seat)
        sources[seat] = (_, isToAct) =>
          isMet(run.state) ? undefined : isToAct && player ? player.act(run.state) : 'NONE'
      }
      // The loop also stops while a worker makes the next board.
      for (session.loop.advance(); !isMet(run.state); session.loop.advance()) {
        if (run.isOver) throw new Error('The run ended before the condition was met')
        await new Promise((resolve) => setTimeout(resolve))
      }
      Object.assign(sources, own)
      // The run's own bots start again from here, as after a rewind.
      for (const controller of session['controllers']) controller.forget()
    },
    [bots, test] as const,
  )
}
