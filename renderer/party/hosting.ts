import { MENU_SOUNDS } from '#renderer/audio/menu-sounds.ts'
import { playSound } from '#renderer/audio/synth.ts'
import { currentPlay } from '#renderer/flow/runs.ts'
import { useScreens } from '#renderer/flow/screens.ts'
import { call, logError, onHostEvent } from '#renderer/host/bridge.ts'
import type { Play } from '#renderer/play/play.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { tonight, useCompany } from '#renderer/state/company.ts'
import { currentParty, onPartyChange } from '#renderer/state/party.ts'
import { seatsAsScored } from '#renderer/state/scores.ts'
import { toast } from '#renderer/state/toasts.ts'
import { onDialogChange } from '#renderer/ui/dialogs.tsx'
import { isDefaultName } from '#shared/data/names.ts'
import { snapshotOf } from '#shared/party/broadcast.ts'
import type { Party, Pause, Results, Showing } from '#shared/party/protocol.ts'
import { Relay, type Shown } from './relay.ts'
import { t } from './texts.ts'

/** What the setup screen or the cup has for the guests, while it is open. */
let menu: Showing | undefined

function pauseOf({ standstill }: Play): Pause | null {
  if (!standstill || 'names' in standstill) return standstill ?? null
  return { cause: standstill.cause === 'count-in' ? 'count-in' : 'computer', names: [] }
}

/** A visitor may say who they are after the end. */
function resultsOf({ session, keeper: { runId, marks } }: Play): Results {
  const snapshot = snapshotOf(session.run)
  const seats = seatsAsScored(useArcade.getState().scores, runId, snapshot.setup.seats)
  return {
    screen: 'results',
    run: { ...snapshot, setup: { ...snapshot.setup, seats } },
    helpedSeats: marks.helpedSeats,
  }
}

function look(): Shown {
  if (!currentParty()) return { showing: { screen: 'menus' } }
  const play = currentPlay()
  const screen = useScreens.getState().current
  if (play) {
    const { keeper, plan, session, guests } = play
    const status = { speed: session.effectiveSpeed, pause: pauseOf(play) }
    return {
      showing: { screen: 'play', runId: keeper.runId, purpose: plan.purpose, ...status },
      live: { run: session.run, guests },
    }
  }
  if (screen.name === 'results') return { showing: resultsOf(screen.play) }
  return { showing: menu ?? { screen: 'menus' } }
}

const relay = new Relay(
  look,
  async (letters) => currentParty() && call('sendToGuests', letters).catch(logError),
)

/** Gives what takes it away again. */
export function showToGuests(showing: Showing): () => void {
  menu = showing
  relay.update()
  return () => {
    menu = undefined
    relay.update()
  }
}

function greet(party: Party | null, before: Party | null): void {
  for (const { device, name } of party?.guests ?? []) {
    if (before?.guests.some((guest) => guest.device === device)) continue
    toast(t('joined', { name }))
    playSound(MENU_SOUNDS.join)
  }
}

let told = ''

/** The party has no tally of its own, and has room only for as many as the company does. */
function tellCompany(): void {
  if (!currentParty()) return
  const tally = tonight().map(({ name, wins }) => ({ name, wins }))
  const names = useCompany.getState().locals.map(({ name }) => name)
  // There is always somebody at this computer, if only to work the menus.
  const locals = names.length > 1 ? names : names.filter((name) => !isDefaultName(name))
  const text = JSON.stringify([tally, locals])
  if (text !== told) call('tellCompany', { tally, locals }).catch(logError)
  told = text
}

/** Joins the party, whenever one is open, to the run and the screen that this page has. Call it once, after loading. */
export function hostParties(): void {
  let stopFollowing: (() => void) | undefined
  useScreens.subscribe(() => {
    stopFollowing?.()
    stopFollowing = currentPlay()?.session.subscribe(relay.update)
    relay.update()
  })
  useArcade.subscribe(({ scores }, before) => scores !== before.scores && relay.update())
  onDialogChange(relay.update)
  onPartyChange(greet)
  useArcade.subscribe(
    ({ scores, party }, before) => (scores !== before.scores || !party !== !before.party) && tellCompany(),
  )
  useCompany.subscribe(tellCompany)
  tellCompany()
  onHostEvent('party', (party) => {
    useArcade.setState({ party })
    relay.update()
  })
  onHostEvent('guestMessage', ({ device, message }) => {
    if (message.type === 'sync') relay.sync(device)
    currentPlay()?.hear(device, message)
  })
  relay.update()
}
