import { useId, useLayoutEffect, useRef, useState, type MouseEvent, type ReactNode } from 'react'
import { MENU_SOUNDS } from '#renderer/audio/menu-sounds.ts'
import { playSound } from '#renderer/audio/synth.ts'
import { PAD } from '#renderer/input/controls.ts'
import { useDevices } from '#renderer/input/devices.ts'
import { MENU } from '#renderer/input/schemes.ts'
import { guardInput } from '#renderer/input/stale-presses.ts'
import { MAX_NAME_LENGTH, nameFault, nameKey, tidyName, visibleCharacters } from '#shared/data/names.ts'
import { Button } from './button.tsx'
import { openDialog } from './dialogs.tsx'
import { Person } from './face.tsx'
import { ButtonGlyph, Prompt } from './glyphs.tsx'
import { useDeviceInput, useKeyDown, useMenuInput } from './layer.tsx'
import { t } from './texts.ts'
import { TONES, withTone } from './vietnamese.ts'

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZĂÂĐÊÔƠƯ1234567890-'
const DIGITS = '1234567890'
const MOST_OFFERED = 6
const LONGEST_TEXT = 200
/** The `key` of a character, of an input method at work, or of a key that erases. */
const WRITES = /^(.|Dead|Process|Backspace|Delete)$/u

export interface TextQuestion {
  title: string
  initial?: string
  /** Names to offer with their faces, each in one press. Typing narrows them down. */
  players?: readonly string[]
  isNumber?: boolean
  /** Why a text can't be taken, if so. */
  fault?(this: void, text: string): string | undefined
}

/** Without accents, so that they need not be typed to find a name. */
const plain = (name: string): string =>
  nameKey(name).normalize('NFD').replace(/\p{M}/gu, '').replaceAll('đ', 'd')

/** A text field with an on-screen keyboard, so that a pad can fill it too. */
export function TextEntry(props: TextQuestion & { onDone(this: void, text: string): void }): ReactNode {
  const { title, initial = '', players = [], isNumber, fault, onDone } = props
  const [text, setText] = useState(initial)
  // As with a selected text, the first letter replaces what was there.
  const [isUntouched, setUntouched] = useState(true)
  const [isCapital, setCapital] = useState(true)
  const [wasRefused, setRefused] = useState(false)
  const pad = useDevices((devices) => devices.lastPad)
  const [startsOnPad] = useState(pad !== undefined)
  const field = useRef<HTMLInputElement>(null)
  const faultId = useId()
  const reason = wasRefused || (!isUntouched && text !== '') ? fault?.(text) : undefined

  const offered = players
    .filter((name) => isUntouched || plain(name).startsWith(plain(text)))
    .slice(0, MOST_OFFERED)

  const edit = (next: string): void => {
    setText(next.slice(0, LONGEST_TEXT))
    setUntouched(false)
  }
  const type = (letter: string): void => edit((isUntouched ? '' : text) + letter)
  const erase = (): void => edit(visibleCharacters(text).slice(0, -1).join(''))
  const submit = (answer: string): void => {
    if (fault?.(answer) === undefined) {
      guardInput('asked')
      return onDone(answer)
    }
    setRefused(true)
    playSound(MENU_SOUNDS.refuse)
  }

  useLayoutEffect(() => field.current?.setSelectionRange(0, LONGEST_TEXT), [])
  // What is typed goes into the field, wherever the focus was.
  useKeyDown(({ key }) => {
    if (WRITES.test(key)) field.current?.focus()
  })
  const keepFocusInField = (event: MouseEvent): void => {
    if (event.target === field.current) return
    event.preventDefault()
    field.current?.focus()
  }
  const canErase = !isUntouched && text !== ''
  useDeviceInput((event) => {
    const isStart =
      event.type === 'press' && event.source.kind === 'button' && event.source.button === PAD.start
    if (isStart) submit(text)
    return isStart
  })
  useMenuInput((action, { source }) => {
    const focus = document.activeElement
    // The first on-screen letter has the focus for a pad. Enter on a keyboard should still submit, and not type it.
    const isLeftForPad = startsOnPad && isUntouched && focus?.matches('.keys > :first-child') === true
    const isSubmit =
      action === 'confirm' && (focus === field.current || (isLeftForPad && source.kind === 'key'))
    const isErase = action === 'back' && source.kind === 'button' && canErase
    if (isSubmit) submit(text)
    if (isErase) erase()
    // On an empty field this button closes the dialog, so presses are ignored for a moment after the last letter.
    if (isErase && visibleCharacters(text).length === 1) guardInput('asked')
    return isSubmit || isErase
  })

  return (
    <div className="text-entry" onMouseDown={keepFocusInField}>
      <input
        ref={field}
        type="text"
        value={text}
        maxLength={LONGEST_TEXT}
        spellCheck={false}
        autoComplete="off"
        aria-label={title}
        aria-invalid={reason !== undefined}
        aria-describedby={faultId}
        data-autofocus={!startsOnPad || undefined}
        onChange={({ target }) => edit(target.value)}
      />
      <p className="fault" id={faultId} role="alert">
        {reason}
      </p>
      {players.length > 0 && (
        <div className="suggestions" data-rows={players.length > MOST_OFFERED / 2 ? 2 : 1}>
          {offered.map((name) => (
            <Button key={name} data-player={name} isDefault onPress={() => submit(name)}>
              <Person name={name} />
            </Button>
          ))}
        </div>
      )}
      <div className={`keys ${isNumber ? 'digits' : ''}`}>
        {Array.from(isNumber ? DIGITS : isCapital ? LETTERS : LETTERS.toLowerCase(), (letter, index) => (
          <Button key={index} isDefault={index === 0} onPress={() => type(letter)}>
            {letter}
          </Button>
        ))}
        {!isNumber && (
          <>
            {Object.entries(TONES).map(([name, tone]) => (
              <Button
                key={name}
                className="tone"
                aria-label={t(name as keyof typeof TONES)}
                onPress={() => edit(withTone(text, tone))}
              >
                {withTone('a', tone)}
              </Button>
            ))}
            <Button
              icon="shift"
              aria-label={t('shift')}
              aria-pressed={isCapital}
              onPress={() => setCapital(!isCapital)}
            />
            <Button className="double" onPress={() => type(' ')}>
              {t('space')}
            </Button>
          </>
        )}
        <Button icon="erase" aria-label={t('erase')} onPress={erase} />
        <Button className="double" tone="primary" onPress={() => submit(text)}>
          {t('done')}
        </Button>
      </div>
      {pad && (
        <div className="text-entry-prompts">
          <span className="prompt">
            <ButtonGlyph button={PAD.start} padId={pad.id} />
            {t('done')}
          </span>
          {canErase && (
            <Prompt scheme={MENU} control="back">
              {t('erase')}
            </Prompt>
          )}
        </div>
      )}
    </div>
  )
}

export function askText(question: TextQuestion): Promise<string | undefined> {
  return openDialog<string>({ title: question.title }, (close) => <TextEntry {...question} onDone={close} />)
}

/** Asks for a name, unlike the `others`. */
export function nameQuestion(title: string, initial: string, others: readonly string[] = []): TextQuestion {
  return {
    title,
    initial,
    fault: (typed) => {
      const fault = nameFault(tidyName(typed), others)
      return fault && t(`name-${fault}`, { most: MAX_NAME_LENGTH })
    },
  }
}
