import { defineConfig } from "vite";

export default defineConfig({
	base: "./", // The page works from any folder of any host.
	build: { chunkSizeWarningLimit: 600 },
});
