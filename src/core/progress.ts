export type Stage = 'reading' | 'sentences' | 'download' | 'embedding' | 'vectors' | 'boundaries';

/**
 * Called often during slow work, with the finished fraction of the current stage.
 * To cancel, throw from it: the work unwinds and the caller gets that error.
 */
export type Progress = (stage: Stage, fraction: number) => void;

export const ignoreProgress: Progress = () => undefined;
