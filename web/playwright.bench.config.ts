import { defineConfig } from "@playwright/test";
import tests from "./playwright.config.ts";

export default defineConfig({
  ...tests,
  testMatch: "*.bench.ts",
  workers: 1,
  timeout: 600_000,
  projects: tests.projects?.slice(0, 1),
});
