import type { ReactNode } from 'react'
import { duration } from '../language/format'
import { t } from '../language/language'
import { Check, Select } from '../ui/fields'
import { Panel } from '../ui/Panel'
import { Radios } from '../ui/Radios'
import { capOf, HOUR, type GameSettingsProps } from './settings'

const LONG = [1, 4, 12, 24, 48, 72, 168, 336].map((hours) => hours * HOUR)

export function ClockFields({ settings, change }: GameSettingsProps): ReactNode {
  return (
    <Panel title={t('Clock', 'Часы')}>
      <Radios
        label={t('Kind of clock', 'Вид часов')}
        value={settings.clock}
        onChange={(clock) => change({ clock })}
        options={[
          [
            'decision',
            t('Time for each decision', 'Время на каждое решение'),
            t(
              'When it runs out, a safe move is made for you.',
              'Когда оно выйдет, за вас сделают безопасный ход.',
            ),
          ],
          [
            'bank',
            t('A bank of time', 'Запас времени'),
            t('One store for the whole game, as in chess.', 'Один на всю партию, как в шахматах.'),
          ],
        ]}
      />
      {settings.clock === 'decision' ? (
        <Select
          label={t('For a decision', 'На решение')}
          value={settings.decisionSeconds}
          options={spans(settings.decisionSeconds, 30, 60, 120, 300, 900, ...LONG)}
          onChange={(decisionSeconds) => change({ decisionSeconds })}
        />
      ) : (
        <>
          <div className="columns filters">
            <Select
              label={t('To begin with', 'Вначале')}
              value={settings.bankSeconds}
              options={spans(settings.bankSeconds, 300, 900, ...LONG)}
              onChange={(bankSeconds) => change({ bankSeconds, capSeconds: null })}
            />
            <Select
              label={t('Added each turn', 'За каждый ход')}
              value={settings.incrementSeconds}
              options={spans(settings.incrementSeconds, 10, 30, 60, 300, ...LONG.slice(0, 5))}
              onChange={(incrementSeconds) => change({ incrementSeconds, capSeconds: null })}
            />
          </div>
          <small>
            {t('The most you can save up', 'Накопить можно не больше чем')}: {duration(capOf(settings))}
          </small>
        </>
      )}
      <Check
        label={t('A vacation stops a player’s clock', 'Отпуск останавливает часы игрока')}
        value={settings.vacations}
        onChange={(vacations) => change({ vacations })}
      />
    </Panel>
  )
}

/** Pass the current value too: one that was copied from an earlier game may not be among the usual ones. */
function spans(...seconds: number[]): [number, string][] {
  return [...new Set(seconds)].sort((a, b) => a - b).map((span) => [span, duration(span)])
}
