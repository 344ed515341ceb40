import { MediaQuery } from 'svelte/reactivity';

/** The device is worked with a finger, so the games' words leave out the keys. */
export const touchScreen = new MediaQuery('pointer: coarse');
