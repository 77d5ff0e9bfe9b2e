import { expect, test } from 'vitest'
import { licenseHandlers } from '#electron/services/licenses.ts'

test('every library and font that is bundled is listed once, with its text', async () => {
  const { listLicenses, readLicense } = licenseHandlers()
  const names = (await listLicenses(undefined)).map(({ name }) => name)
  const textOf = async (start: string) => readLicense(names.findIndex((name) => name.startsWith(`${start} `)))
  expect(await textOf('Freeplay')).toContain('The Freeplay contributors')
  expect(await textOf('bungee')).toContain('OPEN FONT LICENSE')
  expect(await textOf('react')).toContain('Meta Platforms')
  expect(await textOf('@stdlib/array-float64')).toContain('Apache License')
  expect(await textOf('ws')).toContain('Permission is hereby granted')
  expect(new Set(names).size).toBe(names.length)
})
