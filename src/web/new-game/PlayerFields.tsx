import type { ReactNode } from 'react'
import { t } from '../language/language'
import { Check, Select } from '../ui/fields'
import { Panel } from '../ui/Panel'
import { Radios } from '../ui/Radios'
import type { GameSettingsProps } from './settings'

export function PlayerFields({
  settings,
  change,
  range,
}: GameSettingsProps & { range: { min: number; max: number } }): ReactNode {
  return (
    <Panel title={t('Players', 'Игроки')}>
      <div className="columns filters">
        <Select
          label={t('Seats', 'Всего мест')}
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
      <Radios
        label={t('Who may join', 'Кто может войти')}
        value={settings.visibility}
        onChange={(visibility) => change({ visibility })}
        options={[
          [
            'PRIVATE',
            t('Private', 'Для своих'),
            t('You get a link to invite people with.', 'Вы получите ссылку для приглашений.'),
          ],
          [
            'PUBLIC',
            t('Public', 'Для всех'),
            t(
              'Anyone can join or watch from the lobby.',
              'Из общего зала любой может сесть за стол или смотреть.',
            ),
          ],
        ]}
      />
      <Check
        label={t('Play in the order of seats', 'Ходить по порядку мест')}
        hint={t(
          'Whoever sits down first plays first. Otherwise chance decides.',
          'Кто раньше сел, тот раньше ходит. Иначе решает жребий.',
        )}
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

function numbers(first: number, last: number): [number, string][] {
  return Array.from({ length: last - first + 1 }, (_, index) => [first + index, String(first + index)])
}
