# GSD puts the folder in as text. In a quoted here-document, no character of its name is shell.
IFS= read -r phase <<'END_OF_FOLDER'
${PHASE_DIR}
END_OF_FOLDER
for scope in . "$GSD_HOME" "$HOME"; do
  cli=$scope/.gsd/capabilities/plan-probe/index.js
  if [ -n "$scope" ] && [ -f "$cli" ]; then exec node "$cli" --gate -- "$phase"; fi
done
echo 'The plan-probe capability was not found in .gsd/capabilities, so the plans were not checked.' >&2
exit 2
