/** One way in, so that the window and the library's builder fetch one file, and only a GM does. */

export { Run } from "./run.svelte.ts";
export { default as Summary } from "./Summary.svelte";
export { default as TableTemper } from "./TableTemper.svelte";
export { default as Temper, temper } from "./Temper.svelte";
export { default as Why } from "./Why.svelte";
export { ForecastWindow } from "./window.ts";
