// The parts of a report: one file, with no scripts, that fetches nothing.
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { printable } from '../terminal.ts'
import type { Round, Showing } from './job.ts'
import STYLE from './report.css?raw'

export interface Html {
  markup: string
}

type Part = Html | string | number | false | undefined | readonly Part[]

function markupOf(part: Part): string {
  if (part === undefined || part === false) return ''
  if (typeof part === 'object') return 'markup' in part ? part.markup : part.map(markupOf).join('')
  return printable(String(part)).replaceAll(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`)
}

/** Whatever is put in stays text, unless it was made here too. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Html {
  return {
    markup: strings.map((text, index) => text.replaceAll(/\s+/g, ' ') + markupOf(parts[index])).join(''),
  }
}

export function page(
  title: string,
  { heading, caveat }: { heading: string; caveat?: string },
  body: Html,
): string {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>${title}: ${heading}</title>
        ${{ markup: `<style>${STYLE}</style>` }}
      </head>
      <body>
        <main>
          <h1>${title}</h1>
          <p class="heading">${heading}</p>
          ${caveat && html`<p class="caveat">${caveat}</p>`} ${body}
        </main>
      </body>
    </html>`.markup
}

/** A square of a chart. The more of it was won, from 0 to 1, the stronger its colour. */
export function chartCell(share: number, text: string, note?: string): Html {
  return html`<td class="${share > 0.6 ? 'strong' : 'weak'}" style="--share: ${share.toFixed(2)}">
    <b>${text}</b>${note && html`<small>${note}</small>`}
  </td>`
}

/** A bot's name at the head of its row, which leads to its rounds. */
export function rowHead(name: string, anchor: number): Html {
  return html`<th scope="row">
    <a href="#bot-${anchor}"><bdi>${name}</bdi></a>
  </th>`
}

/** Squares of `chartCell`: a row for each bot, under a row of heads. */
export function chartTable(
  className: string,
  heads: readonly Part[],
  rows: readonly { name: string; anchor: number; cells: readonly Html[] }[],
): Html {
  const body = rows.map(
    ({ name, anchor, cells }) =>
      html`<tr>
        ${rowHead(name, anchor)}${cells}
      </tr>`,
  )
  return html`<div class="scroll">
    <table class="${className}">
      <thead>
        <tr>
          <td></td>
          ${heads.map((head) => html`<th scope="col">${head}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${body}
      </tbody>
    </table>
  </div>`
}

export interface Story {
  /** Which round it was. */
  where: string
  verdict: string
  cause?: string
  showing: Showing
  round: Round
}

/** Relative, so that the two can be moved together. To another drive there is no such way. */
export function linkTo(file: string, report: string, paths = path): string {
  const way = paths.relative(paths.dirname(report), file)
  const rootOf = (each: string): string => paths.parse(paths.resolve(each)).root.toLowerCase()
  return rootOf(file) === rootOf(report)
    ? way.split(paths.sep).map(encodeURIComponent).join('/')
    : pathToFileURL(paths.resolve(file), { windows: paths.sep !== '/' }).href
}

function storyRow({ where, verdict, cause, showing, round }: Story, report: string): Html {
  const output = [showing.errors.trimEnd(), showing.failure].filter(Boolean).join('\n')
  const saysMore =
    showing.errors !== '' ||
    (showing.failure !== undefined && (output.includes('\n') || !showing.hasForfeited))
  return html`<tr>
    <td class="where">${where}</td>
    <td class="verdict ${verdict.toLowerCase()}">${verdict}</td>
    <td class="right">${round.result.scores.join(' : ')}</td>
    <td class="right">${round.result.frames}</td>
    <td class="cause">
      ${cause}${
        saysMore &&
        html`<details>
          <summary>Its errors and warnings</summary>
          <pre>${output}</pre>
        </details>`
      }
    </td>
    <td>${round.replay && html`<a href="${linkTo(round.replay, report)}">Replay</a>`}</td>
  </tr>`
}

/** Every round of one bot. */
export function stories(
  { label, script }: { label: string; script?: string },
  anchor: number,
  summary: string,
  rounds: readonly Story[],
  report: string,
): Html {
  return html`<details class="bot">
    <summary>
      <bdi>${label}</bdi>
      <span
        >${rounds.length === 0 ? 'did not play' : summary}${rounds.length > 0 && script && script !== label && html`, with <bdi>${script}</bdi>`}</span
      >
    </summary>
    <div class="scroll" id="bot-${anchor}">
      <table>
        <thead>
          <tr>
            <th>Round</th>
            <th>Result</th>
            <th class="right">Score</th>
            <th class="right">Frames</th>
            <th>Why</th>
            <td></td>
          </tr>
        </thead>
        <tbody>
          ${rounds.map((story) => storyRow(story, report))}
        </tbody>
      </table>
    </div>
  </details>`
}
