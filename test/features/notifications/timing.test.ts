import { describe, expect, it } from 'vitest'
import { chatText } from '../../../src/features/notifications/channels/chat-text.js'
import { releaseAt } from '../../../src/features/notifications/messages/timing.js'

const release = (habits, since: string, now = since) =>
  releaseAt(habits, new Date(since), new Date(now)).toISOString().replace(':00.000', '')

describe('quiet hours', () => {
  const night = { quietFrom: '23:00', quietUntil: '08:00' }

  it.each([
    ['Europe/Berlin', '2027-01-15T22:00Z', '2027-01-16T07:00Z'],
    ['Europe/Berlin', '2027-03-27T22:30Z', '2027-03-28T06:00Z'],
    ['Europe/Berlin', '2027-03-28T00:30Z', '2027-03-28T06:00Z'],
    ['Europe/Berlin', '2027-10-30T21:30Z', '2027-10-31T07:00Z'],
    ['Europe/Berlin', '2027-10-31T01:30Z', '2027-10-31T07:00Z'],
    ['Asia/Vladivostok', '2027-01-15T13:00Z', '2027-01-15T22:00Z'],
    ['Asia/Vladivostok', '2027-01-15T21:59Z', '2027-01-15T22:00Z'],
  ])('C25 in %s hold a message of %s until 08:00 there', (timeZone, since, expected) => {
    expect(release({ ...night, timeZone }, since)).toBe(expected)
  })

  it.each(['2027-01-15T21:59Z', '2027-01-15T07:00Z'])('let a message of %s go at once', (since) => {
    expect(release({ ...night, timeZone: 'Europe/Berlin' }, since)).toBe(since)
  })

  it('may lie within one day, and hold a retry too', () => {
    const work = { timeZone: 'UTC', quietFrom: '09:00', quietUntil: '17:00' }
    expect(release(work, '2027-01-15T18:00Z')).toBe('2027-01-15T18:00Z')
    expect(release(work, '2027-01-15T08:00Z', '2027-01-15T09:30Z')).toBe('2027-01-15T17:00Z')
  })
})

it('a digest goes at the next such time, and not a day later for a worker that is late', () => {
  const daily = { timeZone: 'Europe/Berlin', digestAt: '18:00' }
  expect(release(daily, '2027-03-27T17:01Z')).toBe('2027-03-28T16:00Z')
  expect(release(daily, '2027-03-27T17:01Z', '2027-03-28T16:05Z')).toBe('2027-03-28T16:05Z')
})

describe('a chat message', () => {
  const link = { label: 'Open', url: 'https://makler.test/g' }
  const escape = (text: string) => text.replaceAll('*', '\\*')

  it('loses the least weighty of its recap first', () => {
    const note = { subject: 'Turn', recap: ['much', 'little'.repeat(10)], lines: ['Buy?'], link }
    expect(chatText([note], 60, escape)).toBe('Turn\nmuch\nBuy?\nhttps://makler.test/g')
  })

  it('loses its details after its recap, and keeps its warnings', () => {
    const note = {
      subject: 'Turn',
      recap: ['r'],
      lines: ['Buy?'],
      details: ['a', 'b'.repeat(60)],
      warnings: ['!'],
      link,
    }
    expect(chatText([note], 60, escape)).toBe('Turn\nBuy?\na\n!\nhttps://makler.test/g')
  })

  it('is cut to the limit, with its escapes, its characters and its links whole', () => {
    const note = { subject: 'Turn', lines: ['*🎲'.repeat(500)], link }
    for (const limit of [200, 202, 204, 206]) {
      const text = chatText([note, note], limit, escape)
      expect(text.length).toBeLessThanOrEqual(limit)
      expect(text).toMatch(/^(Turn\n(\\\*|🎲)+…\nhttps:\/\/makler.test\/g(\n\n|$)){2}$/u)
    }
  })
})
