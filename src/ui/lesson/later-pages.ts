// The pages behind a lesson's text, which the first screen does not need.
export { default as Reference } from './Reference.svelte';
export { default as Walkthrough } from './Walkthrough.svelte';
