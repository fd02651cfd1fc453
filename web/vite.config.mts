import { defineConfig } from "vite";
import { offline } from "./offline/plugin.mts";

export default defineConfig({
  // Relative addresses let the built site work from any sub-path.
  base: "./",
  // The solver's WebAssembly is inside the script.
  build: { chunkSizeWarningLimit: 1500 },
  plugins: [offline()],
});
