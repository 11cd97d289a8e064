import { pytest } from './pytest.js'
import type { Tools } from './types.js'
import { always, programFile, runsProgram, scaffolds, testsFiles } from './usages.js'

export const python: Tools = {
  'python python3 py': {
    core: true,
    blocks: true,
    clusters: true,
    flags: { switch: '-3 -B -E -I -O -P -S -b -q -s -u -v', value: '-W -X', elsewhere: '-c' },
    commands: { '-m': runsProgram },
    files: programFile,
    opens: /\b(?:open|Path)\(\s*["']([\w@.][\w@./-]*)["']\s*(?:\)(?!\.(?!read))|,\s*(?:["']r|encoding))/g,
  },

  pytest,

  ruff: {
    flags: { switch: '--fix --check --diff -q --quiet', value: '--select --ignore --config --exclude --output-format' },
    commands: { 'check format': testsFiles },
  },
  mypy: {
    flags: {
      switch: '--strict --ignore-missing-imports',
      value: '--config-file',
      elsewhere: '-p --package -m --module -c',
    },
    ...testsFiles,
  },

  uv: {
    core: true,
    blocks: true,
    manifest: { names: ['pyproject.toml'], path: /pyproject\.toml$/, parents: 'ok' },
    companions: { 'pyproject.toml': 'uv.lock poetry.lock' },

    environment: /\bUV_(?:PROJECT|WORKING_DIR)=/,
    flags: {
      directory: '--directory',
      project: '--project',
      standalone: '-h --help -V --version',
      elsewhere: '--script',
      switch:
        '-q --quiet -v --frozen --locked --offline --isolated --active --dev --all-extras --all-groups --all-packages --check -m',
      value: '-p --python --with --extra --group --package --env-file',
    },
    commands: {
      run: runsProgram,
      'sync lock add remove export tree': { needsManifest: always },
      init: scaffolds,
    },
    flagsEnd: 'operand',
  },

  'conda mamba micromamba': {
    flags: { switch: '--live-stream -v', value: '-n --name -p --prefix -r --root-prefix', 'opaque-directory': '--cwd' },
    commands: { run: runsProgram },
  },

  poetry: {
    core: true,
    blocks: true,
    flags: { switch: '-q --quiet -n -v', 'opaque-directory': '-C --directory' },
    commands: { run: runsProgram, 'init new': scaffolds },
  },
}
