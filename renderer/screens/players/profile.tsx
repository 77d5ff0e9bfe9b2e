import type { ReactNode } from 'react'
import { goBack } from '#renderer/flow/screens.ts'
import { formatNumber } from '#renderer/i18n/texts.ts'
import { helpOf, members, setHelp, useCompany } from '#renderer/state/company.ts'
import { ensurePlayer, savePlayer, setSpeed, speedOf, usePlayers } from '#renderer/state/players.ts'
import { Button } from '#renderer/ui/button.tsx'
import { Face, FACE_NAMES } from '#renderer/ui/face.tsx'
import { Hint } from '#renderer/ui/hint.tsx'
import { percentages, Stepper } from '#renderer/ui/stepper.tsx'
import { isDefaultName } from '#shared/data/names.ts'
import { HELP_FACTORS, HELP_LEVELS, PLAYER_COLOURS, playerNamed } from '#shared/data/players.ts'
import type { Career } from '#shared/data/trophies.ts'
import { askToRemove, askToRename, askWho, become, moveResults } from '../company/who.ts'
import { t } from './texts.ts'

export function SpeedRow({ name, label }: { name: string; label: string }): ReactNode {
  usePlayers()
  return (
    <Stepper
      name="gameSpeed"
      label={label}
      values={percentages(50, 100).map((value) => ({ ...value, hint: t('speedHint') }))}
      value={speedOf(name)}
      isScale
      onChange={(speed) => setSpeed(name, speed)}
    />
  )
}

export function HelpRow({ name, label }: { name: string; label: string }): ReactNode {
  usePlayers()
  useCompany()
  const values = HELP_LEVELS.map((value) => ({
    value,
    label: t(`help-${value}`, { factor: formatNumber(HELP_FACTORS[value] ?? 1) }),
    hint: t('helpHint'),
  }))
  return (
    <Stepper
      name="help"
      label={label}
      values={values}
      value={helpOf(name)}
      onChange={(help) => setHelp(name, help)}
    />
  )
}

interface Props {
  name: string
  career: Career
  onRenamed(this: void, name: string): void
}

/** A player's face, colour, speed, help and name. What is under a visitor's or a guest's name can be given to a player. */
export function Profile({ name, career, onRenamed }: Props): ReactNode {
  const player = playerNamed(usePlayers(), name)
  const claim = async (): Promise<void> => {
    const to = await askWho(t('claimTitle', { name }), '', [name])
    if (to === undefined) return
    if (isDefaultName(name) && playerNamed(members(), name)) await become(name, to)
    await moveResults(
      [...career.scores.map(({ id }) => id), ...career.awards.flatMap(({ scoreId }) => scoreId ?? [])],
      to,
    )
    onRenamed(to)
  }
  return (
    <div className="player-profile rows">
      <Face name={name} />
      {player ? (
        <>
          <Stepper
            name="face"
            label={t('face')}
            values={FACE_NAMES.map((face, value) => ({ value, label: t(face) }))}
            value={player.face % FACE_NAMES.length}
            onChange={(face) => savePlayer({ ...player, face })}
          />
          <Stepper
            name="colour"
            label={t('colour')}
            values={PLAYER_COLOURS.map((value) => ({ value, label: t(value) }))}
            value={player.colour}
            onChange={(colour) => savePlayer({ ...player, colour })}
          />
          <SpeedRow name={name} label={t('speed')} />
          <HelpRow name={name} label={t('help')} />
          <Button data-action="rename" onPress={async () => onRenamed(await askToRename(name))}>
            {t('rename')}
          </Button>
          <Button
            tone="danger"
            data-action="remove"
            onPress={async () => (await askToRemove(name)) && goBack()}
          >
            {t('remove')}
          </Button>
        </>
      ) : (
        <>
          {!isDefaultName(name) && (
            <Button data-action="keep" onPress={() => ensurePlayer(name)}>
              {t('keep')}
            </Button>
          )}
          <Button data-action="claim" aria-description={t('claimHint')} onPress={claim}>
            {t('claim')}
          </Button>
        </>
      )}
      <Hint />
    </div>
  )
}
