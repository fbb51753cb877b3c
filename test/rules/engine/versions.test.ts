import { expect, it } from 'vitest'
import { SeatObservation } from '../../../src/rules/bots/bot.js'
import { randomBot } from '../../../src/rules/bots/random-bot.js'
import { Random } from '../../../src/rules/bots/random.js'
import { fairDice } from '../../../src/rules/engine/dice.js'
import { Match } from '../../../src/rules/engine/match.js'
import { underVersion } from '../../../src/rules/engine/versions.js'
import { titles } from '../../../src/rules/titles/index.js'

const earlier = titles.flatMap((title) =>
  Array.from({ length: title.rulesVersion - 1 }, (_, each) => [title.id, each + 1, title]),
)
const asked = ({ questions }) => questions.map(({ seat, kind }) => `${seat} ${kind}`).join()

it.each(earlier)(
  '%s asks the stored decisions wherever rules version %i leaves a game',
  (_, version, title) => {
    const options = title.options.parse({ circles: 150, circle: 'round' })
    for (let game = 0; game < 12; game++) {
      const seed = String(game).padStart(64, '0')
      const random = new Random(seed)
      const { match } = Match.start(underVersion(title, version), 3, options, fairDice(seed, []))
      while (!match.over) {
        const state = { ...match.state, replayedVersion: undefined }
        expect(asked(new Match(title, { ...match.position, state }, match.dice))).toBe(asked(match))
        const question = random.pick(match.questions)
        const bot = random.chance(0.5) ? randomBot : title.strategy
        match.play(question.seat, bot(new SeatObservation(match, question), random))
      }
    }
  },
)
