// The generated bindings, so that the types check before anything is built.
declare module '*/core/pkg/bindings' {
  export function createBindings(): typeof import('./palee');
}
