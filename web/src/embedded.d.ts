// esbuild embeds these files, as bytes or as text.
declare module "*.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "*.gz" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "lodash";
