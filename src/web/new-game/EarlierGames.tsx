import type { ReactNode } from 'react'
import { request } from '../api/request'
import { useQuery } from '../api/useQuery'
import { graphql } from '../generated'
import type { TermsToCopyQuery } from '../generated/graphql'
import { t } from '../language/language'
import { GameList, isEmpty } from '../lobby/GameList'
import { Dialog } from '../ui/Dialog'
import { Loaded } from '../ui/Loaded'
import { Pager, usePaging } from '../ui/Pager'
import { TaskButton } from '../ui/TaskButton'
import { DEFAULT_SETTINGS, type GameSettings, variantsFor } from './settings'

const GAMES = graphql(`
  query GamesToCopy($after: String) {
    myGames(first: 6, after: $after) {
      ...GameList
    }
  }
`)

const TERMS = graphql(`
  query TermsToCopy($id: ID!) {
    game(id: $id) {
      name
      title {
        id
      }
      seatCount
      bots
      botLevel
      visibility
      unratedReason
      options {
        ...AllOptions
        fixedOrder
      }
      figures {
        ...ChangedFigure
      }
      clock {
        decisionSeconds
        vacations
        bank {
          initialSeconds
          incrementSeconds
          capSeconds
        }
      }
    }
  }
`)

function settingsOf(game: NonNullable<TermsToCopyQuery['game']>): GameSettings {
  const { title, options, figures, bots, visibility } = game
  const { bank, decisionSeconds, vacations } = game.clock
  return {
    ...DEFAULT_SETTINGS,
    name: game.name ?? '',
    title: title.id,
    variants: variantsFor(title.id, options),
    figures,
    seats: game.seatCount,
    bots,
    botLevel: game.botLevel,
    visibility,
    fixedOrder: options.fixedOrder ?? false,
    rated: game.unratedReason !== 'HOST_CHOICE',
    ...(options.circles === null ? { circle: 'NONE' } : { circle: options.circle, circles: options.circles }),
    ...(decisionSeconds !== null && { decisionSeconds }),
    ...(bank && {
      clock: 'bank',
      bankSeconds: bank.initialSeconds,
      incrementSeconds: bank.incrementSeconds,
      capSeconds: bank.capSeconds,
    }),
    vacations,
  }
}

interface Props {
  onCopy: (settings: GameSettings) => void
  onClose: () => void
}

/** The reader's games, to copy the terms of one into the form. */
export function EarlierGames({ onCopy, onClose }: Props): ReactNode {
  const paging = usePaging()
  const query = useQuery(GAMES, { after: paging.after }, { keepPreviousData: true })

  async function copy(id: string): Promise<void> {
    const { game } = await request(TERMS, { id })
    if (game) onCopy(settingsOf(game))
    onClose()
  }

  return (
    <Dialog title={t('Your games', 'Ваши игры')} onClose={onClose}>
      <Loaded query={query}>
        {({ myGames }) =>
          isEmpty(myGames) && !paging.after ? (
            <p>{t('You have no games yet.', 'У вас пока нет игр.')}</p>
          ) : (
            <>
              <GameList games={myGames}>
                {({ id }) => (
                  <TaskButton onClick={() => copy(id)}>
                    {t('Copy these terms', 'Взять эти условия')}
                  </TaskButton>
                )}
              </GameList>
              <Pager paging={paging} pageInfo={myGames.pageInfo} />
            </>
          )
        }
      </Loaded>
    </Dialog>
  )
}
