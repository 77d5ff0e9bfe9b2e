import { parseDeck } from '../deck.ts'

export const CLASSIC_DECK = parseDeck(`
  XXXXXXXXXXXXXXXXXXX
  XooooooooXooooooooX
  X*XXoXXXoXoXXXoXX*X
  XoooooooooooooooooX
  XoXXoXoXoXoXoXoXXoX
  XooooXoooXoooXooooX
  XXXXoXXXoXoXXXoXXXX
  XXXXoXoooooooXoXXXX
  XXXXoXoXXoXXoXoXXXX
  oooooooXBBBXooooooo
  XXXXoXoXBBBXoXoXXXX
  XXXXoXoXXoXXoXoXXXX
  XXXXoXoooooooXoXXXX
  XXXXoXoXXXXXoXoXXXX
  XooooooooXooooooooX
  XoXXoXXXoXoXXXoXXoX
  XooXoooooSoooooXooX
  XXoXoXoXXXXXoXoXoXX
  XooooXoooXoooXooooX
  X*XXXXXXoXoXXXXXX*X
  XoooooooooooooooooX
  XXXXXXXXXXXXXXXXXXX
`)
