/** Receives the progress of a long job. */
export type Progress = (done: number, total: number) => void
