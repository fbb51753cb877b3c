import type { CSSProperties, ReactNode } from 'react'
import { t } from '../../language/language'
import { Change } from './Change'
import './wheel.css'

export interface Sector {
  number: number
  amount: number
  /** A word or a sign beside its stake. */
  mark?: string
  /** Whether the coming spin cannot reach it. */
  isOut?: boolean
}

interface Props {
  sectors: Sector[]
  /** The number of the sector under the pointer, once there is one. */
  at?: number
  /** How long the scene lasts; 0 for a wheel at rest. */
  ms?: number
}

/** The rest of a scene's time is for reading the result. */
const SPINNING = 0.7

function pointAt(degrees: number, radius: number): string {
  const radians = (degrees * Math.PI) / 180
  return `${(radius * Math.sin(radians)).toFixed(2)} ${(-radius * Math.cos(radians)).toFixed(2)}`
}

/** A numbered wheel beside its stakes. It spins when it is mounted, so give each spin a key. */
export function Wheel({ sectors, at, ms = 0 }: Props): ReactNode {
  const arc = 360 / sectors.length
  const place = sectors.findIndex(({ number }) => number === at)
  const wedge = `M0 0L${pointAt(-arc / 2, 47)}A47 47 0 0 1 ${pointAt(arc / 2, 47)}Z`
  const style = {
    '--stop': `${-Math.max(0, place) * arc}deg`,
    '--spin': `${ms * SPINNING}ms`,
    '--rows': Math.ceil(sectors.length / 2),
  } as CSSProperties

  return (
    <div className={ms > 0 ? 'wheel spinning' : 'wheel'} style={style}>
      <svg viewBox="-50 -54 100 104" aria-hidden>
        <g className="wheel-disc">
          {sectors.map(({ number, amount, isOut }, index) => (
            <g
              key={number}
              transform={`rotate(${index * arc})`}
              className={isOut ? 'out' : amount > 0 ? 'wins' : 'loses'}
            >
              <path d={wedge} />
              <text y={-31}>{number}</text>
            </g>
          ))}
        </g>
        <circle r={47} className="wheel-rim" />
        <circle r={17} className="wheel-hub" />
        {at !== undefined && (
          <>
            <text y={7} className="wheel-result">
              {at}
            </text>
            <path d="M-6 -53H6L0 -42Z" className="wheel-hub" />
          </>
        )}
      </svg>
      <ol className="plain" aria-label={t('The sectors', 'Секторы')}>
        {sectors.map(({ number, amount, mark }) => (
          <li key={number} aria-current={number === at}>
            <b>{number}</b> <Change by={amount} /> <small>{mark}</small>
          </li>
        ))}
      </ol>
    </div>
  )
}
