import type { ReactNode } from 'react'
import { useSearchParams } from 'wouter'
import { useQuery } from '../api/useQuery'
import { graphql } from '../generated'
import { t } from '../language/language'
import { DEFAULT_TITLE } from '../titles/list'
import { Select } from '../ui/fields'
import { Loaded } from '../ui/Loaded'
import { Page } from '../ui/Page'
import { FindPlayer } from './FindPlayer'
import { Leaderboard } from './Leaderboard'

const TITLES = graphql(`
  query LeaderboardTitles {
    titles {
      id
      name
    }
  }
`)

export function LeaderboardsPage(): ReactNode {
  const query = useQuery(TITLES, {})
  const [params, setParams] = useSearchParams()
  return (
    <Page title={t('Leaderboards', 'Лучшие игроки')} narrow>
      <Loaded query={query}>
        {({ titles }) => {
          const title = titles.find(({ id }) => id === params.get('title'))?.id ?? DEFAULT_TITLE
          return (
            <>
              <Select
                label={t('Game', 'Игра')}
                value={title}
                onChange={(chosen) => setParams({ title: chosen }, { replace: true })}
                options={titles.map(({ id, name }) => [id, name] as const)}
              />
              <Leaderboard title={title} provisional={false} />
              <Leaderboard title={title} provisional />
            </>
          )
        }}
      </Loaded>
      <FindPlayer />
      <small>
        {t(
          'Everyone starts at 0. A rating rises with places above strong rivals, and a little with each game, as the estimate grows surer. Games with bots or house rules do not count.',
          'Все начинают с нуля. Рейтинг растёт, когда вы опережаете сильных соперников, и понемногу с каждой партией: оценка становится точнее. Партии с ботами и со своими правилами не в счёт.',
        )}
      </small>
    </Page>
  )
}
