import type { ReactNode } from 'react'
import { t } from '../language/language'
import { Check, Select } from '../ui/fields'
import { Panel } from '../ui/Panel'
import { Radios } from '../ui/Radios'
import type { GameSettingsProps } from './settings'

/** What the terms are for: one's own game, a table for named players, or a league. */
export type Purpose = 'game' | 'table' | 'league'

export function PlayerFields({
  settings,
  change,
  range,
  purpose,
}: GameSettingsProps & { range: { min: number; max: number }; purpose: Purpose }): ReactNode {
  const words = wordsFor(purpose)
  return (
    <Panel title={t('Players', 'Игроки')}>
      <div className="columns filters">
        <Select
          label={words.seats}
          value={settings.seats}
          options={numbers(range.min, range.max)}
          onChange={(seats) => change({ seats, bots: Math.min(settings.bots, seats - 1) })}
        />
        <Select
          label={t('Of them, bots', 'Из них ботов')}
          value={settings.bots}
          options={numbers(0, settings.seats - 1)}
          onChange={(bots) => change({ bots })}
        />
      </div>
      {settings.bots > 0 && (
        <Radios
          label={t('How the bots play', 'Как играют боты')}
          options={[
            [
              'STANDARD',
              t('Standard bots', 'Обычные боты'),
              t('Good for a first game.', 'Подойдут для первой партии.'),
            ],
            [
              'EXPERT',
              t('Expert bots', 'Боты-эксперты'),
              t('They weigh every move and bargain hard.', 'Взвешивают каждый ход и жёстко торгуются.'),
            ],
          ]}
          value={settings.botLevel}
          onChange={(botLevel) => change({ botLevel })}
        />
      )}
      <Radios
        label={words.visibility}
        options={[
          ['PRIVATE', t('Private', 'Для своих'), words.private],
          ['PUBLIC', t('Public', 'Для всех'), words.public],
        ]}
        value={settings.visibility}
        onChange={(visibility) => change({ visibility })}
      />
      <Check
        label={words.order}
        hint={words.orderHint}
        value={settings.fixedOrder}
        onChange={(fixedOrder) => change({ fixedOrder })}
      />
      {settings.bots === 0 && settings.figures.length === 0 && (
        <Check
          label={t('Rated game', 'Игра на рейтинг')}
          hint={t("Its result changes the players' ratings.", 'Результат изменит рейтинг игроков.')}
          value={settings.rated}
          onChange={(rated) => change({ rated })}
        />
      )}
    </Panel>
  )
}

function wordsFor(
  purpose: Purpose,
): Record<'seats' | 'visibility' | 'private' | 'public' | 'order' | 'orderHint', string> {
  const game = {
    seats: t('Seats', 'Всего мест'),
    visibility: t('Who may join', 'Кто может войти'),
    private: t('You get a link to invite people with.', 'Вы получите ссылку для приглашений.'),
    public: t(
      'Anyone can join or watch from the lobby.',
      'Из общего зала любой может сесть за стол или смотреть.',
    ),
    order: t('Play in the order of seats', 'Ходить по порядку мест'),
    orderHint: t(
      'Whoever sits down first plays first. Otherwise chance decides.',
      'Кто раньше сел, тот раньше ходит. Иначе решает жребий.',
    ),
  }
  const table = {
    ...game,
    visibility: t('Who may watch', 'Кто может смотреть'),
    private: t('Only you and the players of a game.', 'Только вы и участники партии.'),
    public: t('Anyone, from the lobby.', 'Любой, из общего зала.'),
  }
  const league = {
    ...table,
    seats: t('Seats at a table', 'Мест за столом'),
    order: t('Rotate the order of play', 'Чередовать порядок ходов'),
    orderHint: t(
      'Members take turns to play first. Otherwise chance decides.',
      'Участники ходят первыми по очереди. Иначе решает жребий.',
    ),
  }
  return { game, table, league }[purpose]
}

function numbers(first: number, last: number): [number, string][] {
  return Array.from({ length: last - first + 1 }, (_, index) => [first + index, String(first + index)])
}
