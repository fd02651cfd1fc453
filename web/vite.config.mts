import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the built site work from any sub-path.
  base: "./",
});
