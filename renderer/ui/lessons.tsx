import type { ReactNode } from 'react'
import type { Painter } from '#renderer/stage/paint.ts'
import { Painting } from './painting.tsx'

/** One picture of "How to play", in a box of 3 by 2. */
export interface Lesson {
  text: string
  paint: Painter
}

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
