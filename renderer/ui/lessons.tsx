import type { ReactNode } from 'react'
import type { Lesson } from '#renderer/games/cabinet.ts'
import { Painting } from './painting.tsx'

export function Lessons({ lessons }: { lessons: readonly Lesson[] }): ReactNode {
  return (
    <ol className="lessons">
      {lessons.map(({ text, paint }) => (
        <li key={text}>
          <span className="lesson-picture">
            <Painting paint={paint} />
          </span>
          {text}
        </li>
      ))}
    </ol>
  )
}
