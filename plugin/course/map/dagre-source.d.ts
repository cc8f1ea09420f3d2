// The library's own build, imported as text to start a worker from.
declare module '*/dagre.min.js' {
  const source: string;
  export default source;
}
