import type { ReactNode } from 'react'
import { t } from '../language/language'
import { UserLink } from '../ui/UserLink'
import { MemberActions } from './MemberActions'
import type { LeagueProps } from './operations'
import { absenceText, pointsText } from './words'

export function Standings(props: LeagueProps): ReactNode {
  const { league, me } = props
  /** Whether only the strength of their rivals sets a member apart from another. */
  const isTied = ({ points, wins, rank }: (typeof league.standings)[number]): boolean =>
    league.standings.some((other) => other.points === points && other.wins === wins && other.rank !== rank)
  return (
    <>
      <table className="ledger league-standings" aria-label={t('Standings', 'Таблица')}>
        <thead>
          <tr>
            <th className="number">#</th>
            <th>{t('Member', 'Участник')}</th>
            <th className="number">{t('Points', 'Очки')}</th>
            <th className="number">{t('Wins', 'Побед')}</th>
            <th className="number roomy">{t('Rivals', 'Соперники')}</th>
            <th className="number">{t('Games', 'Игр')}</th>
          </tr>
        </thead>
        <tbody>
          {league.standings.map((member) => (
            <tr key={member.user.id} aria-current={member.user.id === me || undefined}>
              <td className="number">{member.rank}</td>
              <th scope="row">
                <div className="row apart">
                  <span>
                    <UserLink user={member.user} />{' '}
                    {member.status !== 'PLAYING' && (
                      <span className="stamp red">{absenceText(member.status)}</span>
                    )}
                    {member.status === 'PLAYING' && member.isDropout && (
                      <span className="stamp red">{t('absent', 'неявка')}</span>
                    )}
                  </span>
                  <MemberActions {...props} member={member} />
                </div>
              </th>
              <td className="number">
                <b>{pointsText(member.points)}</b>
                {isTied(member) && (
                  <small className="tie-break">
                    {t('rivals', 'соперн.')} {pointsText(member.opposition)}
                  </small>
                )}
              </td>
              <td className="number">{member.wins}</td>
              <td className="number roomy">{pointsText(member.opposition)}</td>
              <td className="number">{member.played}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <small>
        {t(
          'First place gives 100 points and last 0, with even steps between, at a table of any size. A tie goes to more wins, and then to stronger rivals: their mean points, summed over one’s games. An abandoned game gives nothing, unless the organiser counts its places.',
          'Первое место даёт 100 очков, последнее — 0, остальные — с равным шагом, за столом любого размера. При равенстве выше тот, у кого больше побед, а затем — у кого сильнее соперники: их средние очки складываются по всем партиям. Прекращённая партия очков не даёт, если организатор не засчитал места.',
        )}
      </small>
    </>
  )
}
