import { ABILITY_NAMES, type AbilityName } from '../../program/abilities';
import type { Scene } from './scene';

/** What a picture shows and says of Dory. */
export interface Extras {
  position: boolean;
  heading: boolean;
  bag: boolean;
}

/** Where every ability is on offer, as in the playground, that says nothing about a heading. */
function isAboutHeading(abilities: readonly AbilityName[]): boolean {
  return abilities.includes('forward') && abilities.length < ABILITY_NAMES.length;
}

/** With `match`, the scene is a target, in which only those aspects of Dory count. */
export function extrasOf(
  scene: Scene,
  abilities: readonly AbilityName[] = [],
  match?: readonly string[],
): Extras {
  return match
    ? { position: match.includes('position'), heading: match.includes('facing'), bag: false }
    : { position: true, heading: scene.hasHeading || isAboutHeading(abilities), bag: scene.hasBag };
}
