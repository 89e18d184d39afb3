// The bundler gives each of these files a name of its own for each version.

declare module "*.wasm" {
  const address: string;
  export default address;
}

declare const WORKERS: { game: string; lab: string };
