// Hosts CodeMirror for the Check tab. code.py loads this and calls `open`.

const names = ["state", "view", "commands", "language", "autocomplete", "lang-python", "lang-javascript"];

async function open(folder, parent, changed, run, isStarter, isWhole) {
  const files = [...names.map((name) => `codemirror-${name}.js`), "lezer-highlight.js"];
  const cm = Object.assign({}, ...(await Promise.all(files.map((file) => import(new URL(file, folder))))));
  const shared = [
    cm.lineNumbers(),
    cm.history(),
    cm.indentUnit.of("    "),
    cm.indentOnInput(),
    cm.bracketMatching(),
    cm.closeBrackets(),
    cm.highlightSpecialChars(),
    cm.syntaxHighlighting(cm.classHighlighter),
    cm.keymap.of([
      { key: "Mod-Enter", run: () => (run(), true) },
      ...cm.closeBracketsKeymap,
      ...cm.defaultKeymap,
      ...cm.historyKeymap,
      cm.indentWithTab,
    ]),
    cm.EditorView.contentAttributes.of({
      "aria-labelledby": "check-code-name",
      "aria-describedby": "check-keys",
      tabindex: "0",
    }),
    // A whole solution takes the starter's place, wherever the caret is.
    cm.EditorView.domEventHandlers({
      paste(event) {
        const text = event.clipboardData.getData("text/plain");
        return isStarter() && isWhole(text) && (replace(text), true);
      },
    }),
    cm.EditorView.updateListener.of((update) => update.docChanged && changed()),
  ];
  const view = new cm.EditorView({ parent });
  const replace = (insert, from = 0) => {
    view.dispatch({ changes: { from, to: view.state.doc.length, insert }, selection: { anchor: from }, scrollIntoView: true });
    view.focus();
  };
  // Each problem's code in each language keeps its own undo history.
  const states = {};
  let shown = null;
  return {
    text: () => view.state.doc.toString(),
    replace,
    // Below the person's own code, none of which is lost.
    add: (text) => (isStarter() ? replace(text) : replace(`\n\n${text}`, view.state.doc.length)),
    show(key, language, text) {
      if (shown) states[shown] = view.state;
      shown = key;
      const kept = states[key]?.doc.toString() === text ? states[key] : null;
      view.setState(kept ?? cm.EditorState.create({ doc: text, extensions: [shared, cm[language]()] }));
    },
    select(number) {
      const { from, to } = view.state.doc.line(Math.min(number, view.state.doc.lines));
      view.dispatch({ selection: { anchor: to, head: from }, scrollIntoView: true });
      view.focus();
    },
  };
}

window.mazeCodeEditor = { open };
