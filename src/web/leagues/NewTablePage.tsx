import { type ReactNode, useState } from 'react'
import { useLocation } from 'wouter'
import { randomKey } from '../api/random'
import { request } from '../api/request'
import { graphql } from '../generated'
import { t } from '../language/language'
import { type GameSettings, inputOf } from '../new-game/settings'
import { NameOfGame, TermsForm } from '../new-game/TermsForm'
import { Page } from '../ui/Page'
import { TextField } from '../ui/TextField'

const OPEN = graphql(`
  mutation OpenTable($input: OpenTableInput!) {
    openTable(input: $input) {
      id
    }
  }
`)

export function NewTablePage(): ReactNode {
  const [, navigate] = useLocation()
  const [{ names, namesKey }, setNames] = useState({ names: [] as string[], namesKey: '' })
  const namesFor = ({ seats, bots }: GameSettings): string[] =>
    Array.from({ length: seats - bots }, (_, index) => names[index] ?? '')

  async function open(settings: GameSettings, key: string): Promise<void> {
    const input = { ...inputOf(settings), players: namesFor(settings), idempotencyKey: key + namesKey }
    navigate(`/games/${(await request(OPEN, { input })).openTable.id}`)
  }

  return (
    <Page title={t('A table for others', 'Стол для других')}>
      <p>
        {t(
          'You name the players, and the game starts when all of them have accepted. You watch it, write in its chat, and may extend a deadline or end it.',
          'Вы называете игроков, и партия начинается, когда все они согласятся. Вы наблюдаете за ней, пишете в чат, можете продлить срок или прекратить её.',
        )}
      </p>
      <TermsForm purpose="table" action={t('Invite the players', 'Пригласить игроков')} onSubmit={open}>
        {(props) => (
          <>
            <div className="columns">
              {namesFor(props.settings).map((name, index, all) => (
                <TextField
                  key={index}
                  label={t(`Player ${index + 1}`, `Игрок ${index + 1}`)}
                  value={name}
                  required
                  autoComplete="off"
                  onChange={(typed) => setNames({ names: all.with(index, typed), namesKey: randomKey() })}
                />
              ))}
            </div>
            <NameOfGame {...props} />
          </>
        )}
      </TermsForm>
    </Page>
  )
}
