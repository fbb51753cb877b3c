import type { ReactNode } from 'react'
import type { BoardPlan } from '../../game/board/plan'
import { Sign, Way } from '../../game/board/Signs'
import { t } from '../../language/language'
import { routes } from './routes'

/** Black arrows show how the dice lead along a track, and dashed red ones the crossings that a player may choose. */
// prettier-ignore
function Ground(): ReactNode {
  return (
    <>
      <Sign ink="ink" at={[660, 172]} size={36}>{t('Abroad', 'Заграница')}</Sign>
      <Way ink="ink" through={[[770, 174], [850, 174]]} />
      <Sign ink="ink" at={[172, 520]} size={36} turn={-90}>{t('Motorway', 'Автострада')}</Sign>
      <Way ink="ink" through={[[174, 650], [174, 926], [750, 926]]} />

      <Way isDashed isTwoWay through={[[530, 107], [455, 193]]} />
      <Sign at={[365, 172]} size={27}>{t('Via Bank', 'Через банк')}</Sign>
      <Way isDashed isTwoWay through={[[993, 185], [907, 345]]} />
      <Way isDashed through={[[902, 215], [993, 145]]} />
      <Sign at={[925, 470]} size={27} turn={-90}>{t('Via Customs', 'Через таможню')}</Sign>
      <Way isDashed through={[[398, 250], [307, 250]]} />
      <Way isDashed through={[[775, 798], [775, 707]]} />
      <Sign at={[675, 735]} size={27}>{t('Abroad', 'За границу')}</Sign>
      <Way isDashed through={[[802, 840], [994, 680]]} />
      <Sign at={[898, 795]} size={27} turn={-40}>{t('Home', 'Домой')}</Sign>
    </>
  )
}

export const board: BoardPlan = { routes, zoomButton: { x: 392, y: 400 }, Ground }
