import type { ReactNode } from 'react'
import { useLocation } from 'wouter'
import { randomKey } from '../api/random'
import { request } from '../api/request'
import { graphql } from '../generated'
import { t } from '../language/language'
import { Page } from '../ui/Page'
import { type GameSettings, inputOf } from './settings'
import { NameOfGame, TermsForm } from './TermsForm'

const CREATE = graphql(`
  mutation OpenGame($input: CreateGameInput!) {
    createGame(input: $input) {
      id
      status
    }
  }
`)

const ADD_SALT = graphql(`
  mutation AddHostSalt($input: AddSaltInput!) {
    addSalt(input: $input) {
      id
    }
  }
`)

export function NewGamePage(): ReactNode {
  const [, navigate] = useLocation()

  async function create(settings: GameSettings, key: string): Promise<void> {
    const { id, status } = (await request(CREATE, { input: { ...inputOf(settings), idempotencyKey: key } }))
      .createGame
    // Ignore a failure: the game exists even if it started before this salt arrived.
    if (status === 'OPEN')
      await request(ADD_SALT, { input: { gameId: id, salt: randomKey() } }).catch(() => null)
    navigate(`/games/${id}`)
  }

  return (
    <Page title={t('New game', 'Новая игра')}>
      <TermsForm purpose="game" action={t('Create the game', 'Создать игру')} onSubmit={create}>
        {(props) => <NameOfGame {...props} />}
      </TermsForm>
    </Page>
  )
}
