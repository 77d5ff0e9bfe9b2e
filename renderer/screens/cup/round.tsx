// Before a round: how it is played, with each person's own controls. It starts when everybody has said that they are ready.
import { useEffect, useRef, useState, type ReactNode } from 'react'
import { MENU_SOUNDS } from '#renderer/audio/menu-sounds.ts'
import { playSound } from '#renderer/audio/synth.ts'
import { cardOf } from '#renderer/cabinet.ts'
import { currentCup, nextRound, partyHost, playRound, setLeftOut, startCup } from '#renderer/flow/cup.ts'
import { goToShelf } from '#renderer/flow/screens.ts'
import { CABINETS } from '#renderer/games/index.ts'
import { onHostEvent } from '#renderer/host/bridge.ts'
import { fixedMenuMatch, matchesOf, menuMatch } from '#renderer/input/bindings.ts'
import type { Scheme } from '#renderer/input/controls.ts'
import { KEY_SETS, useDevices } from '#renderer/input/devices.ts'
import { MENU } from '#renderer/input/schemes.ts'
import { Racer } from '#renderer/race/hud.tsx'
import { useCompany, useMembers } from '#renderer/state/company.ts'
import { settings, useSettings } from '#renderer/state/settings.ts'
import { report } from '#renderer/state/toasts.ts'
import { accentStyle } from '#renderer/theme/tokens.ts'
import { Button } from '#renderer/ui/button.tsx'
import { confirm, showMessage, useHasDialog } from '#renderer/ui/dialogs.tsx'
import { Face, Person } from '#renderer/ui/face.tsx'
import { ControlGlyph } from '#renderer/ui/glyphs.tsx'
import { Icon } from '#renderer/ui/icon.tsx'
import { useDeviceInput } from '#renderer/ui/layer.tsx'
import { linesOf } from '#renderer/ui/legend.tsx'
import { Page } from '#renderer/ui/page.tsx'
import { Painting } from '#renderer/ui/painting.tsx'
import { Stepper } from '#renderer/ui/stepper.tsx'
import { tableOf, type Cup } from '#shared/data/cup.ts'
import { playerNamed } from '#shared/data/players.ts'
import { isGuest, isPerson, type Seat } from '#shared/engine/seat.ts'
import { editMember, JoinButton } from '../company/bar.tsx'
import { closePickers, Pickers } from '../company/pickers.tsx'
import { HelpRow } from '../players/profile.tsx'
import { Rounds, useCupOnPhones } from './standings.tsx'
import { t } from './texts.ts'

/** So that the last to press sees their own tick. */
const START_AFTER_MS = 500
/** Presses that follow each other this fast start nothing without the others. */
const DOUBLE_TAP_MS = 1000

function OwnControls({ seat, scheme = MENU }: { seat: Seat; scheme: Scheme | undefined }): ReactNode {
  const pad = useDevices(({ pads }) => pads.find(({ device }) => device === seat.device))
  if (!isPerson(seat)) return null
  if (isGuest(seat))
    return (
      <span className="prompt">
        <Icon name="phone" />
        {t('onPhone')}
      </span>
    )
  const keySet = KEY_SETS.findIndex((set) => set === seat.device)
  return linesOf(scheme).map(({ label, controls }) => (
    <span key={label} className="prompt">
      {controls.map((control) => (
        <ControlGlyph key={control} scheme={scheme} control={control} device={keySet < 0 ? pad : keySet} />
      ))}
      {label}
    </span>
  ))
}

function CupOptions(): ReactNode {
  const { cupLeavesOut } = useSettings()
  const cup = currentCup()
  const played = cup?.games.slice(0, cup.rounds.length) ?? []
  const { isHostOut } = useCompany()
  const host = partyHost()
  const inOrOut = [false, true].map((value) => ({ value, label: t(value ? 'leftOut' : 'inCup') }))
  const startOver = async (): Promise<void> => {
    if (await confirm({ title: t('newCupTitle'), text: t('newCupText'), yes: t('newCup') })) startCup()
  }
  return (
    <div className="rows">
      {host && (
        <Stepper
          name="host"
          label={host.name}
          values={inOrOut}
          value={isHostOut}
          onChange={(isOut) => useCompany.setState({ isHostOut: isOut })}
        />
      )}
      {useMembers().map(({ name }) => (
        <HelpRow key={name} name={name} label={t('helpFor', { name })} />
      ))}
      {CABINETS.filter(({ game }) => !played.includes(game.id)).map((cabinet) => (
        <Stepper
          key={cabinet.game.id}
          name={cabinet.game.id}
          label={cabinet.title()}
          values={inOrOut}
          value={cupLeavesOut.includes(cabinet.game.id)}
          onChange={(isLeftOut) => cup && setLeftOut(cup, cabinet.game.id, isLeftOut)}
        />
      ))}
      {played.length > 0 && (
        <Button tone="danger" data-action="new-cup" onPress={startOver}>
          {t('newCup')}
        </Button>
      )}
    </div>
  )
}

interface ReadyProps {
  seats: readonly Seat[]
  scheme: Scheme | undefined
  onReady(this: void, device: string | undefined): boolean
}

/** Any button says "ready", but for whoever has gone into the menu. It has to be inside the page to hear presses. */
function ReadyPresses({ seats, scheme, onReady }: ReadyProps): ReactNode {
  const inMenu = useRef<string>(undefined)
  const readyAt = useRef(new Map<string, number>())
  useDeviceInput((event) => {
    if (event.type === 'connect') return onReady(event.pad.device)
    if (event.type !== 'press') return false
    const { source } = event
    const menu = fixedMenuMatch(settings(), source)
    const own = (scheme && matchesOf(settings(), scheme, source)[0]) ?? menuMatch(settings(), source)
    const device = source.kind === 'button' ? source.pad.device : (menu ?? own)?.device
    if (menu && menu.control !== 'confirm') inMenu.current = device
    const isOnStart = document.activeElement?.matches('[data-action=start]')
    if (!device || (menu && (menu.control !== 'confirm' || (inMenu.current === device && !isOnStart))))
      return false
    // Somebody who plays alone may use whatever is at hand.
    const people = seats.filter((seat) => isPerson(seat) && !isGuest(seat))
    const isReadying =
      onReady(people.length === 1 ? people[0]?.device : device) ||
      performance.now() - (readyAt.current.get(device) ?? -Infinity) < DOUBLE_TAP_MS
    if (isReadying) readyAt.current.set(device, performance.now())
    return isReadying
  })
  return null
}

export function Round({ cup }: { cup: Cup }): ReactNode {
  const company = useMembers()
  useDevices(({ pads }) => pads)
  const { cabinet, options, seats } = nextRound(cup)
  const card = cardOf(cabinet, options)
  const scheme = card.play(options).controls?.scheme
  const round = cup.rounds.length
  const [ready, setReady] = useState<readonly string[]>([])
  // In a game of turns, people may share a device.
  const isReady = seats.map((seat) => !isPerson(seat) || ready.includes(seat.device ?? ready[0] ?? ''))
  const sayReady = (device: string | undefined): boolean => {
    // Those who sit out press too, and that must not start the round.
    const isNew = device !== undefined && !ready.includes(device)
    if (isNew) setReady((before) => [...before, device])
    if (isNew) playSound(MENU_SOUNDS.join)
    return isNew
  }
  const start = (): Promise<void> => {
    closePickers()
    return playRound(cup)
  }
  const hasDialog = useHasDialog()
  const isAllReady = isReady.every(Boolean) && !hasDialog
  useEffect(() => {
    const timer = isAllReady ? setTimeout(() => void playRound(cup).catch(report), START_AFTER_MS) : undefined
    return () => clearTimeout(timer)
  }, [isAllReady, cup])
  useEffect(() =>
    onHostEvent('guestMessage', ({ device, message }) => message.type === 'resume' && sayReady(device)),
  )
  useCupOnPhones(cup, { game: cabinet.game.id, options, seats: [...seats], isReady })

  const table = tableOf(cup)
  const out = company.filter(({ name }) => !playerNamed(seats, name))
  const isLast = round > 0 && round === cup.games.length - 1
  return (
    <div className="fill" style={accentStyle(cabinet.accent)}>
      <Page
        title={t('round', { number: round + 1, all: cup.games.length })}
        subtitle={isLast && <strong className="tag">{t('double')}</strong>}
        aside={<Rounds cup={cup} present={round} />}
        className="cup-round"
        guard="asked"
        onBack={goToShelf}
      >
        <div className="cup-game">
          <span className="cup-picture">
            <Painting paint={card.setup.lessons(options)[0]?.paint ?? card.picture} />
          </span>
          <div>
            <h2>{cabinet.title()}</h2>
            <strong>{card.name()}</strong>
            <p>{card.line()}</p>
            <p className="muted">{card.setup.lessons(options)[0]?.text}</p>
          </div>
        </div>
        <ol className="cup-seats">
          {seats.map((seat, index) => (
            <li key={seat.name} data-ready={isReady[index]}>
              <Button data-member={seat.name} disabled={!isPerson(seat)} onPress={() => editMember(seat)}>
                <Racer seat={seat} />
                {round > 0 && <strong>{playerNamed(table, seat.name)?.points ?? 0}</strong>}
              </Button>
              <OwnControls seat={seat} scheme={scheme} />
              <span className="cup-ready">
                {isReady[index] && <Icon name="check" />}
                {t(isReady[index] ? 'ready' : 'pressReady')}
              </span>
            </li>
          ))}
        </ol>
        <div className="cup-buttons">
          <Button tone="primary" icon="play" data-action="start" isDefault onPress={start}>
            {t(ready.length > 0 ? 'startNow' : 'start')}
          </Button>
          <Button
            icon="sliders"
            data-action="more"
            onPress={() => showMessage(t('options'), <CupOptions />, { isWide: true })}
          >
            {t('options')}
          </Button>
          <JoinButton isCompact={out.length > 0} />
          {out.length > 0 && <span className="muted">{t('sittingOut')}</span>}
          {out.map(({ name }) =>
            out.length > 3 ? <Face key={name} name={name} /> : <Person key={name} name={name} />,
          )}
        </div>
        <ReadyPresses seats={seats} scheme={scheme} onReady={sayReady} />
        <Pickers />
      </Page>
    </div>
  )
}
