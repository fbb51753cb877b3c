import { type ReactNode, useState } from 'react'
import { graphql } from '../generated'
import { t } from '../language/language'
import { Action } from './Action'

const ANNUL = graphql(`
  mutation AnnulGames($input: AnnulGamesInput!) {
    annulGames(input: $input) {
      games
    }
  }
`)

export function AnnulGames({ userId, name }: { userId: string; name: string }): ReactNode {
  const [annulled, setAnnulled] = useState<number>()
  return (
    <>
      <Action
        name={t('Annul games', 'Аннулировать партии')}
        mutation={ANNUL}
        input={{ userId }}
        onDone={({ annulGames }) => setAnnulled(annulGames.games)}
      >
        <p>
          {t(
            `All running and finished games of ${name} become unrated, for their rivals too. This cannot be undone.`,
            `${name}: все идущие и сыгранные партии перестанут учитываться в рейтинге, в том числе у соперников. Отменить это нельзя.`,
          )}
        </p>
      </Action>{' '}
      {annulled !== undefined && (
        <small role="status">
          {t('Games annulled', 'Аннулировано партий')}: {annulled}
        </small>
      )}
    </>
  )
}
