import { type ReactNode, useState } from 'react'
import { session } from '../../api/session'
import { useTask } from '../../api/useTask'
import { t } from '../../language/language'
import { Problem } from '../../ui/Problem'
import type { Draws, Fairness, Finding } from './checkDice'

async function exportOf(gameId: string): Promise<object> {
  const token = session.get()?.token
  const reply = await fetch(`/v1/games/${gameId}/export`, {
    headers: token ? { authorization: `Bearer ${token}` } : {},
  })
  if (!reply.ok) throw new Error(reply.statusText)
  return (await reply.json()) as object
}

async function check(gameId: string, fairness: Fairness): Promise<Finding> {
  const [{ checkDice }, record] = await Promise.all([import('./checkDice'), exportOf(gameId)]).catch(() => {
    throw new Error(
      t(
        'The check could not be loaded. Reload the page and try again.',
        'Не удалось загрузить проверку. Обновите страницу и попробуйте ещё раз.',
      ),
    )
  })
  return checkDice(fairness, record)
}

export function DiceCheck({ gameId, fairness }: { gameId: string; fairness: Fairness }): ReactNode {
  const task = useTask()
  const [finding, setFinding] = useState<Finding>()
  const run = (): void => task.run(async () => setFinding(await check(gameId, fairness)))
  return (
    <>
      <button className="button" aria-busy={task.busy} onClick={run}>
        {task.busy ? t('Checking…', 'Проверяем…') : t('Check the dice', 'Проверить кубики')}
      </button>
      <Problem error={task.error} />
      {finding && (
        <div className={finding.sound ? 'notice stack' : 'notice red stack'} role="status">
          <strong>{wordsFor(finding)}</strong>
          {finding.sound && <span>{countsOf(finding)}</span>}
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

function wordsFor(finding: Finding): string {
  if (finding.sound) {
    return t(
      'The seed matches its commitment. Your browser played the whole game again from it, and got the same dice, shuffles and lots.',
      'Зерно совпадает со своим хешем. Ваш браузер переиграл по нему всю партию и получил те же кубики, тасовки и жребии.',
    )
  }
  switch (finding.reason) {
    case 'commitment':
      return t('The seed does not match its commitment.', 'Зерно не совпадает со своим хешем.')
    case 'move':
      return t(
        `Move ${finding.seq ?? ''} does not follow from the seed and the rules.`,
        `Ход № ${finding.seq ?? ''} не следует из зерна и правил.`,
      )
    case 'format':
      return t('The record of this game cannot be read.', 'Запись этой партии не удаётся прочитать.')
  }
}

function countsOf({ moves, dice, shuffles, lots }: Draws & { moves: number }): string {
  return t(
    `Moves: ${moves}. Dice: ${dice}. Shuffles: ${shuffles}. Lots: ${lots}.`,
    `Ходов: ${moves}. Кубиков: ${dice}. Тасовок: ${shuffles}. Жребиев: ${lots}.`,
  )
}
