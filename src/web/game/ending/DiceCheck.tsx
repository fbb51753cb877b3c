import { type ReactNode, useState } from 'react'
import { request } from '../../api/request'
import { useTask } from '../../api/useTask'
import { graphql } from '../../generated'
import { t } from '../../language/language'
import { Problem } from '../../ui/Problem'
import { checkDice, type Fairness, type Verdict } from './checkDice'

const THROWS = graphql(`
  query Throws($id: ID!, $after: String) {
    game(id: $id) {
      moves(after: $after, first: 500) {
        pageInfo {
          hasNextPage
          endCursor
        }
        nodes {
          events {
            __typename
            ... on RolledEvent {
              dice
            }
          }
        }
      }
    }
  }
`)

async function diceOf(id: string, after: string | null = null): Promise<number[]> {
  const { nodes = [], pageInfo } = (await request(THROWS, { id, after })).game?.moves ?? {}
  const dice = nodes
    .flatMap(({ events }) => events)
    .flatMap((event) => (event.__typename === 'RolledEvent' ? event.dice : []))
  return pageInfo?.hasNextPage ? [...dice, ...(await diceOf(id, pageInfo.endCursor))] : dice
}

export function DiceCheck({ gameId, fairness }: { gameId: string; fairness: Fairness }): ReactNode {
  const task = useTask()
  const [verdict, setVerdict] = useState<Verdict>()
  const check = async (): Promise<void> => setVerdict(checkDice(fairness, await diceOf(gameId)))
  return (
    <>
      <button className="button" onClick={() => task.run(check)}>
        {t('Check the dice', 'Проверить кубики')}
      </button>
      <Problem error={task.error} />
      {verdict && (
        <div className={verdict.kind === 'fair' ? 'notice stack' : 'notice red stack'} role="status">
          <strong>{wordsFor(verdict)}</strong>
          <small>
            {t('Commitment', 'Хеш зерна')}: <code>{fairness.commitment}</code>
          </small>
          <small>
            {t('Seed', 'Зерно')}: <code>{fairness.seed}</code>
          </small>
          <small>
            {t('Players’ salts', 'Соль игроков')}: <code>{fairness.salts.join(', ') || '—'}</code>
          </small>
        </div>
      )}
    </>
  )
}

function wordsFor(verdict: Verdict): string {
  switch (verdict.kind) {
    case 'fair':
      return t(
        `The seed matches its commitment, and your browser got the same dice from it: ${verdict.dice} of ${verdict.dice}.`,
        `Зерно совпадает со своим хешем, и ваш браузер получил из него те же кубики: ${verdict.dice} из ${verdict.dice}.`,
      )
    case 'wrongSeed':
      return t('The seed does not match its commitment.', 'Зерно не совпадает со своим хешем.')
    case 'wrongDie':
      return t(
        `Die ${verdict.die} does not follow from the seed.`,
        `Кубик № ${verdict.die} не следует из зерна.`,
      )
  }
}
