// Hosts CodeMirror for the Check tab. code.py loads this and calls `open`.

const names = ["state", "view", "commands", "language", "autocomplete", "lang-python", "lang-javascript"];

// Makes the editor inside `parent`, and returns its controls. `takesWhole` may take a paste away from it.
async function open(folder, parent, changed, run, takesWhole) {
  const files = [...names.map((name) => `codemirror-${name}.js`), "lezer-highlight.js", "mode-clike.js", "mode-swift.js"];
  const cm = Object.assign({}, ...(await Promise.all(files.map((file) => import(new URL(file, folder))))));
  const marking = cm.StateEffect.define();
  const marked = cm.StateField.define({
    create: () => cm.Decoration.none,
    update: (marks, change) => change.effects.find((effect) => effect.is(marking))?.value ?? (change.docChanged ? cm.Decoration.none : marks),
    provide: (field) => cm.EditorView.decorations.from(field),
  });
  const shared = [
    marked,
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
    cm.EditorView.domEventHandlers({
      paste(event, { state }) {
        const { from, to } = state.selection.main;
        return takesWhole(event.clipboardData.getData("text/plain"), to - from === state.doc.length);
      },
    }),
    cm.EditorView.updateListener.of((update) => update.docChanged && changed()),
  ];
  const view = new cm.EditorView({ parent });
  const replace = (insert, from = 0) => {
    const annotations = cm.isolateHistory.of("full"); // One step for Undo, however soon after a key.
    view.dispatch({ changes: { from, to: view.state.doc.length, insert }, selection: { anchor: from }, scrollIntoView: true, annotations });
  };
  const lineAt = (number) => view.state.doc.line(Math.min(number, view.state.doc.lines));
  const reveal = (number) => (view.scrollDOM.scrollTop = view.lineBlockAt(lineAt(number).from).top - view.scrollDOM.clientHeight / 2);
  // Each problem's code in each language keeps its own undo history.
  const states = {};
  let shown = null;
  return {
    text: () => view.state.doc.toString(),
    replace,
    focus: () => view.focus(),
    // Adds text below the person's own code, none of which is lost.
    add: (text) => replace(`\n\n${text}`, view.state.doc.length),
    undo: () => (cm.undo(view), view.focus()),
    show(key, language, text) {
      if (shown) states[shown] = view.state.update({ effects: marking.of(cm.Decoration.none) }).state;
      shown = key;
      const kept = states[key]?.doc.toString() === text ? states[key] : null;
      const grammar = typeof cm[language] === "function" ? cm[language]() : cm.StreamLanguage.define(cm[language]);
      view.setState(kept ?? cm.EditorState.create({ doc: text, extensions: [shared, grammar] }));
    },
    mark(number) {
      const starts = number ? [lineAt(number).from] : [];
      const marks = starts.map((from) => cm.Decoration.line({ class: "check-marked" }).range(from));
      view.dispatch({ effects: marking.of(cm.Decoration.set(marks)) });
      // Only the editor scrolls, and not under someone who is typing.
      if (number && !view.hasFocus) reveal(number);
    },
    reveal,
    select(number) {
      const { from, to } = lineAt(number);
      view.dispatch({ selection: { anchor: to, head: from }, scrollIntoView: true });
      view.focus();
    },
  };
}

window.mazeCodeEditor = { open };
