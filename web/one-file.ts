import { createHash } from "node:crypto";
import type { Plugin } from "vite";

const LINKS = /\s*(?:<script [^>]*src="[^>]*><\/script>|<link rel="stylesheet"[^>]*>)/g;

const hash = (text: string) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** Moves a page's script and styles into it, under a policy that allows those and nothing else. */
export const oneFile = (): Plugin => ({
  name: "one-file",
  enforce: "post",
  generateBundle(_, bundle) {
    const take = (extension: string) => {
      const [file, another] = Object.values(bundle).filter((it) => it.fileName.endsWith(extension));
      if (!file || another) this.error(`expected exactly one ${extension} file`);
      Reflect.deleteProperty(bundle, file.fileName);
      return { name: file.fileName, text: file.type === "chunk" ? file.code : String(file.source) };
    };
    const [page, script, style] = [take(".html"), take(".js").text, take(".css").text];
    if (/<\/script|<\/style|<!--/i.test(script + style)) this.error("the code would end its tag");

    const policy = [
      "default-src 'none'",
      `script-src ${hash(script)}`,
      `style-src ${hash(style)}`,
      "img-src data:",
      "base-uri 'none'",
      "form-action 'none'",
    ];
    const head = [
      `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}" />`,
      `<style>${style}</style>`,
      `<script type="module">${script}</script>`,
      "</head>",
    ];
    const source = page.text.replace(LINKS, "").replace("</head>", () => head.join("\n"));
    this.emitFile({ type: "asset", fileName: page.name, source });
  },
});
