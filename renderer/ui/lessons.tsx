import type { ReactNode } from 'react'
import type { Painter } from '#renderer/stage/paint.ts'
import { Painting } from './painting.tsx'

/** Any more would leave their texts too narrow, so they become a list with small pictures. */
const MOST_IN_A_ROW = 4

/** One picture of "How to play", in a box of 3 by 2. */
export interface Lesson {
  text: string
  paint: Painter
}

export function Lessons({ lessons }: { lessons: readonly Lesson[] }): ReactNode {
  return (
    <ol className={lessons.length > MOST_IN_A_ROW ? 'lesson-list' : 'lessons'}>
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
