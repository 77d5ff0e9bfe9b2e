import './style.css'
import { useState, type ReactNode } from 'react'
import { allCards, type Cabinet } from '#renderer/cabinet.ts'
import { goBack } from '#renderer/flow/screens.ts'
import { CABINETS } from '#renderer/games/index.ts'
import { buttonsOf, keysOf, withButton, withKey } from '#renderer/input/bindings.ts'
import type { Scheme } from '#renderer/input/controls.ts'
import { KEY_SETS, useDevices, type PadInfo, type Source } from '#renderer/input/devices.ts'
import { modelName } from '#renderer/input/pad-names.ts'
import { rumblePad } from '#renderer/input/pads.ts'
import { IN_GAME, MENU } from '#renderer/input/schemes.ts'
import { settings, updateSettings, useSettings } from '#renderer/state/settings.ts'
import { Button, RowButton } from '#renderer/ui/button.tsx'
import { confirm } from '#renderer/ui/dialogs.tsx'
import { ButtonGlyph, KeyGlyph } from '#renderer/ui/glyphs.tsx'
import { Hint } from '#renderer/ui/hint.tsx'
import { Icon } from '#renderer/ui/icon.tsx'
import { Page } from '#renderer/ui/page.tsx'
import { percentages, Stepper } from '#renderer/ui/stepper.tsx'
import { at } from '#shared/engine/basics.ts'
import { optionsFor } from '#shared/engine/game.ts'
import { SettingRow } from '../settings/settings.tsx'
import { captureSource } from './capture.tsx'
import { conflictsOf } from './conflicts.ts'
import { setUpPad } from './pad-setup.tsx'
import { PadSwitches } from './pad-switches.tsx'
import { t } from './texts.ts'

function schemesOf(cabinet: Cabinet): Scheme[] {
  return allCards(cabinet).flatMap(
    (card) => card.play(optionsFor(cabinet.game, card.mode, card.setup.initial)).controls?.scheme ?? [],
  )
}

const GAME_SCHEMES = [...new Set(CABINETS.flatMap(schemesOf))]
const SCHEMES = [...GAME_SCHEMES, IN_GAME, MENU]

function schemeName(scheme: Scheme): string {
  if (scheme.name) return scheme.name()
  const titles = CABINETS.filter((cabinet) => schemesOf(cabinet).includes(scheme)).map((cabinet) =>
    cabinet.title(),
  )
  return titles.join(', ') || t(scheme === MENU ? 'menus' : 'inGame')
}

interface BindingProps {
  scheme: Scheme
  control: string
  /** A key set's number, or a pad. */
  device: number | PadInfo
}

function sourcesOf({ scheme, control, device }: BindingProps): Source[] {
  if (typeof device === 'number')
    return [{ kind: 'key', code: keysOf(settings(), scheme, control)[device] ?? '' }]
  return buttonsOf(settings(), device.id, scheme, control).map((button) => ({
    kind: 'button',
    button,
    pad: device,
  }))
}

async function rebind({ scheme, control, device }: BindingProps): Promise<void> {
  const source = await captureSource(
    scheme.controls[control]?.label() ?? '',
    typeof device === 'number' ? undefined : device,
  )
  if (source?.kind === 'button')
    updateSettings(withButton(settings(), source.pad.id, scheme, control, source.button))
  if (source?.kind === 'key')
    updateSettings(withKey(settings(), scheme, control, Number(device), source.code))
}

function Binding(props: BindingProps): ReactNode {
  const bindings = useSettings()
  const sources = sourcesOf(props)
  const conflicts = sources
    .filter((source) => source.kind === 'button' || source.code !== '')
    .flatMap((source) => conflictsOf(bindings, source, { ...props, gameSchemes: GAME_SCHEMES }))
  const conflict = conflicts.length > 0 ? t('conflict', { others: conflicts.join(', ') }) : undefined
  return (
    <Button
      tone={conflict ? 'danger' : 'plain'}
      aria-description={conflict ?? t('rebindHint')}
      onPress={() => rebind(props)}
    >
      <span className="unseen">{props.scheme.controls[props.control]?.label()}</span>
      {sources.map((source, index) =>
        source.kind === 'key' ? (
          <KeyGlyph key={index} code={source.code} />
        ) : (
          <ButtonGlyph key={index} button={source.button} padId={source.pad.id} />
        ),
      )}
      {conflict && (
        <small className="clipped">
          <Icon name="warning" /> {conflict}
        </small>
      )}
    </Button>
  )
}

async function reset(pad: PadInfo | undefined): Promise<void> {
  if (!(await confirm({ title: t('resetTitle'), text: t(pad ? 'resetPad' : 'resetKeys'), yes: t('reset') })))
    return
  if (!pad) return updateSettings({ keys: {} })
  const { [pad.id]: _buttons, ...padButtons } = settings().padButtons
  const { [pad.id]: _layout, ...padLayouts } = settings().padLayouts
  updateSettings({ padButtons, padLayouts })
}

function PadRows({ pad }: { pad: PadInfo | undefined }): ReactNode {
  return (
    <>
      {pad && (
        <RowButton
          label={t('setUpPad')}
          data-action="set-up-pad"
          aria-description={t('setUpPadHint')}
          onPress={() => setUpPad(pad)}
        />
      )}
      <SettingRow
        name="deadZone"
        label={t('deadZone')}
        hint={t('deadZoneHint')}
        values={percentages(10, 90)}
      />
      <SettingRow
        name="rumble"
        label={t('rumble')}
        values={percentages(0, 100)}
        onChanged={() => pad && rumblePad(pad.device, 1, 0.2)}
      />
      <SettingRow
        name="padGlyphs"
        label={t('glyphs')}
        values={[
          { value: 'auto', label: t('automatic') },
          { value: 'xbox', label: 'Xbox' },
          { value: 'playstation', label: 'PlayStation' },
          { value: 'nintendo', label: 'Nintendo' },
        ]}
      />
    </>
  )
}

export function ControlsScreen(): ReactNode {
  const pads = useDevices((devices) => devices.pads)
  const [device, setDevice] = useState(() => useDevices.getState().lastPad?.device ?? null)
  const [schemeIndex, setSchemeIndex] = useState(0)
  const pad = pads.find((candidate) => candidate.device === device)
  const scheme = at(SCHEMES, schemeIndex)
  const padNames = pads.map((other) => ({ value: other.device, label: modelName(other.id) }))

  return (
    <Page title={t('title')} subtitle={t('neverLocked')} className="settings" onBack={goBack}>
      <div className="rows">
        <h2>{t('bindings')}</h2>
        <Stepper
          name="device"
          label={t('device')}
          values={[{ value: null, label: t('keyboard'), hint: t('deviceHint') }, ...padNames]}
          value={pad?.device ?? null}
          onChange={setDevice}
        />
        <Stepper
          name="scheme"
          label={t('for')}
          values={SCHEMES.map((other, value) => ({ value, label: schemeName(other) }))}
          value={schemeIndex}
          onChange={setSchemeIndex}
        />
        {Object.entries(scheme.controls).map(([name, control]) => (
          <div key={name} className="binding" data-control={name}>
            <span>{control.label()}</span>
            {(pad ? [pad] : [...KEY_SETS.keys()]).map((each, index) => (
              <Binding key={index} scheme={scheme} control={name} device={each} />
            ))}
          </div>
        ))}
        <RowButton label={t('reset')} data-action="reset" onPress={() => reset(pad)} />
        <h2>{t('pads')}</h2>
        <PadRows pad={pad} />
        <PadSwitches />
      </div>
      <Hint />
    </Page>
  )
}
