import type { ReactNode } from 'react'
import { counted, t } from '../language/language'
import { lengthText } from '../lobby/Terms'
import { NumberField } from '../ui/fields'
import { Panel } from '../ui/Panel'
import { Radios } from '../ui/Radios'
import type { GameSettingsProps } from './settings'

export function LengthFields({ settings: { circle, circles }, change }: GameSettingsProps): ReactNode {
  return (
    <Panel title={t('Length', 'Длина партии')}>
      <Radios
        label={t('What a circle is', 'Что считать кругом')}
        value={circle}
        onChange={(kind) => change({ circle: kind })}
        options={[
          [
            'ROUND',
            t('Rounds of turns', 'Раунды ходов'),
            t(
              'A circle is one turn for each player, not a lap of the board.',
              'Круг — это по одному ходу каждого игрока, а не обход поля.',
            ),
          ],
          [
            'LAP',
            t('Laps of the board', 'Круги по полю'),
            t(
              'A circle is a token’s whole way round, so the game is several times longer.',
              'Круг — это полный обход поля фишкой, и партия в несколько раз длиннее.',
            ),
          ],
          [
            'NONE',
            t('No limit', 'Без ограничения'),
            t(
              'Until someone wins outright, which may take hundreds of rounds.',
              'До чистой победы, а это бывают сотни раундов.',
            ),
          ],
        ]}
      />
      {circle !== 'NONE' && (
        <NumberField
          label={t('Circles', 'Кругов')}
          value={circles}
          min={1}
          max={500}
          required
          onChange={(count) => change({ circles: count })}
        />
      )}
      {circle !== 'NONE' && circles !== null && (
        <p className="notice" role="status">
          {counted(circles, ['circle', 'circles'], ['круг', 'круга', 'кругов'])} ={' '}
          <b>{lengthText({ circle, circles })}</b>.{' '}
          {t('Then the richest player wins.', 'Затем побеждает самый богатый.')}
        </p>
      )}
    </Panel>
  )
}
