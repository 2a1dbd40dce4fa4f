// What a "How to play" page is made of, whatever the game.
import type { ComponentChildren } from 'preact';

export interface Rule {
  text: string;
  /** Ours, and no federation's. */
  isOurs?: boolean;
}

/** Shown in this order. */
export interface Topic<Diagram = ComponentChildren> {
  title?: string;
  paragraphs: string[];
  list?: { rules: Rule[]; isOrdered?: boolean; after?: string };
  diagrams?: Diagram[];
}

export interface Chapter<Diagram = ComponentChildren> {
  id: string;
  title: string;
  topics: Topic<Diagram>[];
}

export interface Guide {
  /** Enough to start playing, in five lines. */
  inBrief: string[];
  /** Where it comes from and what it is like, in a paragraph. */
  about: string;
  kind: string;
  players: string;
  /** How long it usually lasts. */
  length: string;
  chapters: Chapter[];
}
