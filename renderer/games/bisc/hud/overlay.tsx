import type { ReactNode } from 'react'
import type { RunProps } from '#renderer/cabinet.ts'
import { accentStyle } from '#renderer/theme/tokens.ts'
import { Banner } from '#renderer/ui/hud.tsx'
import type { Options } from '#shared/games/bisc/options.ts'
import { roundNumber, stepsLeft } from '#shared/games/bisc/outcome.ts'
import type { State } from '#shared/games/bisc/state.ts'
import { sideName } from '../names.ts'
import { seatHue } from '../sprites/looks.ts'
import { t } from '../texts.ts'

type Props = RunProps<Options, State>

export function Overlay({ state, seats, purpose }: Props): ReactNode {
  if (state.phase === 'countdown' || state.phase === 'playing' || purpose === 'demo') return null
  const winner = state.results.at(-1)?.winner ?? null
  const values = {
    number: roundNumber(state),
    name: winner === null ? '' : sideName(state.options, seats, winner),
  }
  const stake = state.phase === 'over' ? 'match' : 'round'
  return (
    <div
      className="bisc-verdict"
      style={winner === null ? {} : accentStyle(`var(--${seatHue(state.options, winner)})`)}
    >
      <Banner top={bannerTop(state)} title={t(`${stake}${winner === null ? 'Drawn' : 'Won'}`, values)}>
        {stepsLeft(state) === 0 && t('timeUp')}
      </Banner>
    </div>
  )
}

/** In the half of the arena where the round did not end. */
function bannerTop({ players, steps, options }: State): number {
  const lastOut = players.find(({ out }) => out?.step === steps - 1)
  if (!lastOut) return 50
  return lastOut.y < options.size / 2 ? 74 : 30
}
