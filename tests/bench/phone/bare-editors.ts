import type { Page } from '@playwright/test';
import { build } from 'esbuild';

/** Each puts some words on an empty page, and gives the selector of what takes the typing. */
export const bareEditors = {
  async textBox(page: Page, words: string) {
    await page.setContent('<textarea rows="25" style="width: 95%; font: 18px / 1.6 serif"></textarea>');
    await page.locator('textarea').fill(words);
    return 'textarea';
  },

  async codeMirror(page: Page, words: string) {
    const contents = `import { EditorView } from '@codemirror/view';
      const doc = ${JSON.stringify(words)};
      new EditorView({ parent: document.body, doc, selection: { anchor: doc.length }, extensions: EditorView.lineWrapping });`;
    const { outputFiles } = await build({ stdin: { contents, resolveDir: '.' }, bundle: true, write: false });
    await page.setContent('<body style="font: 18px / 1.6 serif">');
    await page.addScriptTag({ content: outputFiles[0].text });
    return '.cm-content';
  },
};
