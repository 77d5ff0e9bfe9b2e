import { useEffect, useState, type ReactNode } from 'react'
import type { Scheme } from '#renderer/input/controls.ts'
import { Legend, linesOf } from '#renderer/ui/legend.tsx'
import type { Lesson } from '#renderer/ui/lessons.tsx'
import { Painting } from '#renderer/ui/painting.tsx'
import { range } from '#shared/engine/basics.ts'

const TURN_MS = 6000

/** The lessons take turns, and the controls come last. A click goes on to the next. */
export function OneLesson({
  lessons,
  scheme,
}: {
  lessons: readonly Lesson[]
  scheme: Scheme | undefined
}): ReactNode {
  const [turn, setTurn] = useState(0)
  useEffect(() => {
    const timer = setTimeout(() => setTurn(turn + 1), TURN_MS)
    return () => clearTimeout(timer)
  }, [turn])
  const count = lessons.length + (scheme ? 1 : 0)
  const lesson = lessons[turn % count]
  return (
    <button
      type="button"
      className="one-lesson"
      tabIndex={-1}
      // Enter should still start the game after a click here.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => setTurn(turn + 1)}
    >
      {lesson ? (
        <>
          <span className="lesson-picture">
            <Painting paint={lesson.paint} />
          </span>
          {lesson.text}
        </>
      ) : (
        <Legend lines={linesOf(scheme)} isBrief />
      )}
      <span className="lesson-pips" aria-hidden>
        {range(count).map((index) => (
          <span key={index} data-lit={index === turn % count || undefined} />
        ))}
      </span>
    </button>
  )
}
