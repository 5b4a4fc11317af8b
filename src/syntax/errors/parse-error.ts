/** The first place at which a parser rejects a file. */
export interface ParseError {
  readonly offset: number;
  readonly message: string;
  /** The file may be valid for the project's own tools, in a dialect that we do not know. */
  readonly isDoubtful?: boolean;
}
