// The longest of each sort of words that the HUD can show, from the game's own content.
import { STAGES } from '../../src/content/stages/campaign.js';
import { noSupplies } from '../../src/content/items.js';
import {
  describeFind,
  DOUSE_PROMPT,
  HUNTED_PROMPT,
  promptFor,
} from '../../src/ui/hud/fixture-words.js';
import { LESSONS } from '../../src/ui/hud/lessons.js';
import { NEWS } from '../../src/ui/hud/news.js';
import { ACTOR_KINDS } from '../../src/content/fighters.js';
import {
  actorNaming,
  BRAZIER_NAMINGS,
  FIXTURE_NAMINGS,
  SOLID_NAMINGS,
} from '../../src/ui/hud/names.js';

const longest = (texts) => texts.toSorted((one, other) => other.length - one.length)[0];
const objectives = STAGES.flatMap(({ scenery }) => scenery.objectives);
const fixtures = STAGES.flatMap(({ scenery }) => scenery.fixtures);
const foeNamings = ACTOR_KINDS.map((kind) => actorNaming(kind, false));
const namings = [BRAZIER_NAMINGS, FIXTURE_NAMINGS, foeNamings, SOLID_NAMINGS].flatMap(
  Object.values,
);
const prompts = [true, false].flatMap((isUsed) =>
  fixtures.map((fixture) => promptFor(fixture, noSupplies(), isUsed)),
);

export const LONGEST_WORDS = {
  objective: longest(objectives.map(({ text }) => text)),
  hint: longest(objectives.map(({ hint }) => hint ?? '')),
  prompt: longest([...prompts, DOUSE_PROMPT, HUNTED_PROMPT]),
  message: longest([
    ...Object.values(NEWS),
    ...fixtures.map((fixture) => describeFind([fixture], fixture) ?? ''),
  ]),
  lesson: longest(LESSONS.map(({ words }) => words)),
  'touch-lesson': longest(LESSONS.map(({ words, touchWords = words }) => touchWords)),
  target: longest(foeNamings.map(([name]) => name)),
  label: longest(namings.map(([name]) => name)),
  details: longest(namings.map(([, details]) => details ?? '')),
  respawn: '7',
};
