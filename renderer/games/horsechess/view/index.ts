import type { View, ViewContext } from '#renderer/stage/view.ts'
import { seatColours, type Options } from '#shared/games/horsechess/options.ts'
import type { Event, State } from '#shared/games/horsechess/state.ts'
import { aimedUse, copyOf, isPersonsTurn, useTable, withEvent } from '../hud/table.ts'
import { animationRate } from '../setup/choices.ts'
import { paintBoard } from '../sprites/board.ts'
import { BOARD_SIZE } from '../sprites/layout.ts'
import { Beats } from './beats.ts'
import { Choreography } from './choreography.ts'
import { Easel } from './easel.ts'
import { Guides } from './guides.ts'
import { Herd } from './herd.ts'
import { Trays } from './trays.ts'

const DEMO_RATE = 2

export function createView(context: ViewContext<Options>): View<State, Event> {
  const colours = seatColours(context.options)
  const easel = new Easel(context)
  const board = easel.bake(BOARD_SIZE, (pen) => paintBoard(pen, context.hues, colours))
  easel.put(easel.sprite(board), { x: 0, y: 0 })
  const guides = new Guides(easel, colours)
  const herd = new Herd(easel, colours)
  const trays = new Trays(easel, colours)
  context.root.addChild(guides.above)

  const beats = new Beats()
  /** A copy of the match, as far as it has been shown. */
  let shown: State | undefined
  let age = 0
  let rate = 1

  const stopFollowing = useTable.subscribe((table) => {
    if (!shown) return
    const isChoosing = !table.shown && isPersonsTurn(context, shown)
    const use = isChoosing ? aimedUse(shown, table.aim) : table.aim.chosen
    guides.show(shown, use, table.aim.horse)
  })

  function settle(state: State): void {
    shown = copyOf(state)
    herd.show(shown)
    trays.show(shown)
    useTable.setState({ shown: undefined })
  }

  function reveal(event: Event): void {
    if (!shown) return
    shown = withEvent(shown, event)
    trays.show(shown)
    useTable.setState({ shown })
  }

  return {
    show(state) {
      beats.play([])
      // A view that is only made anew, say for a resize, leaves a person's choice as it is.
      if (shown) useTable.setState({ aim: {} })
      settle(state)
    },
    tick(state, events) {
      rate = context.purpose === 'demo' ? DEMO_RATE : animationRate()
      const choreography = new Choreography({ easel, herd, trays, reveal }, state)
      beats.play([...choreography.beats(events), { begin: () => settle(state) }])
      useTable.setState({ shown })
    },
    draw(_state, _share, seconds) {
      age += seconds
      beats.advance(seconds * rate)
      guides.bob(age)
    },
    isBusy: () => beats.isPlaying,
    destroy() {
      stopFollowing()
      if (beats.isPlaying) useTable.setState({ shown: undefined, aim: {} })
    },
  }
}
