const words = (text: string): string[] => text.split(/\s+/);

/** The globals that a beginner may have meant by a misspelt name. */
export const EVERYDAY_GLOBALS = words(`console prompt Math Number String Boolean Array Object Set
  Map JSON Date Error Promise parseInt parseFloat isNaN Infinity NaN undefined structuredClone`);

/** All that the sandbox has. Written out, because the page and the command have other globals. */
export const GLOBALS = new Set([
  ...EVERYDAY_GLOBALS,
  ...words(`globalThis eval isFinite Function Symbol BigInt RegExp Reflect Proxy Iterator
    WeakMap WeakSet WeakRef FinalizationRegistry ArrayBuffer SharedArrayBuffer DataView
    AggregateError EvalError InternalError RangeError ReferenceError SyntaxError TypeError URIError
    Int8Array Int16Array Int32Array Uint8Array Uint8ClampedArray Uint16Array Uint32Array
    Float16Array Float32Array Float64Array BigInt64Array BigUint64Array
    encodeURI encodeURIComponent decodeURI decodeURIComponent escape unescape`),
]);

/** The globals of Node and of browsers that the sandbox lacks, after what to do without them. */
const MISSING: [advice: string, names: string][] = [
  [
    'There is no need to wait: call the moves one after another, and the maze shows them one at a time.',
    `setTimeout setInterval setImmediate clearTimeout clearInterval clearImmediate queueMicrotask
    requestAnimationFrame cancelAnimationFrame requestIdleCallback`,
  ],
  ['Use “localeCompare” to sort text, and “toLocaleString” to write a number or a date.', 'Intl'],
  ['For chance, use “Math.random()”.', 'crypto Crypto CryptoKey SubtleCrypto'],
  ['To ask a question, use “prompt”.', 'confirm'],
  [
    'A controller can use the maze, “console.log”, “prompt” and its own files.',
    `window document navigator location history localStorage sessionStorage indexedDB Audio Image
    HTMLElement DOMParser FileReader Worker XMLHttpRequest WebSocket EventSource Navigator
    process require global Buffer __dirname __filename Atomics WebAssembly
    fetch Request Response Headers FormData Blob File URL URLSearchParams atob btoa
    TextEncoder TextDecoder TextEncoderStream TextDecoderStream CompressionStream DecompressionStream
    AbortController AbortSignal Event EventTarget CustomEvent DOMException
    BroadcastChannel MessageChannel MessageEvent MessagePort
    performance Performance PerformanceEntry PerformanceMark PerformanceMeasure PerformanceObserver
    PerformanceObserverEntryList PerformanceResourceTiming
    ReadableStream ReadableStreamDefaultReader ReadableStreamDefaultController
    ReadableStreamBYOBReader ReadableStreamBYOBRequest ReadableByteStreamController
    WritableStream WritableStreamDefaultWriter WritableStreamDefaultController
    TransformStream TransformStreamDefaultController ByteLengthQueuingStrategy CountQueuingStrategy`,
  ],
];

/** By name, what to say about each standard global that the sandbox lacks. */
export const MISSING_GLOBALS = new Map(
  MISSING.flatMap(([advice, names]) =>
    words(names).map((name) => [
      name,
      `There is no “${name}” here, though JavaScript has it elsewhere. ${advice}`,
    ]),
  ),
);
