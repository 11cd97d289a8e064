// git's changes and the overlay that undoes them, on real repositories.
import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { changeOn, changeSince, stagedChange, unstagedChange } from '../src/checkout/git-changes.ts'
import { localDisk } from '../src/checkout/local-disk.ts'
import { overlay } from '../src/checkout/overlay.ts'
import { Tree } from '../src/probe/repo/tree.ts'
import { checkout, commitAll, git, onWindows, writeFiles } from './support/disk.js'
import { memoryDisk } from './support/memory.js'
import { link } from './support/plans.js'

const file = (text) => ({ kind: 'file', content: () => Buffer.from(text) })
const overlaid = (files, replaced) => new Tree(overlay(memoryDisk(files), new Map(Object.entries(replaced))))
const undone = (root, change) => new Tree(overlay(localDisk(root, root), change.undo))
const listing = (tree) => [...tree.walk('.')].sort()

describe('the overlay', () => {
  test('adds, replaces and removes, and a folder goes with the last thing in it', () => {
    const tree = overlaid(
      { 'a/b/c': '', 'd/e': '', 'd/f': 'old', g: '' },
      { 'a/b/c': null, 'd/e': null, 'd/f': file('new'), 'h/i/j': file('') },
    )
    expect([listing(tree), tree.exists('a'), tree.readText('d/f', 9)]).toEqual([['d/f', 'g', 'h/i/j'], false, 'new'])
  })

  test('holds a replaced file to the limit', () => {
    const tree = overlaid({}, { a: file('x'.repeat(1024)), b: file('x'.repeat(1025)) })
    expect(tree.readText('a', 1024)).toHaveLength(1024)
    expect(() => tree.readText('b', 1024)).toThrow('over the 1 KiB limit')
  })

  test('turns a file into a folder, and a folder into a file', () => {
    const tree = overlaid({ a: '', 'b/c': '' }, { a: null, 'a/d': file(''), b: file(''), 'b/c': null })
    expect(listing(tree)).toEqual(['a/d', 'b'])
  })

  test('empties a folder that is removed whole, before it puts files back', () => {
    expect(listing(overlaid({ 'a/b': '', 'c/d': '' }, { a: null, 'a/e': file(''), 'c/f': file('') }))).toEqual([
      'a/e',
      'c/d',
      'c/f',
    ])
  })

  test('keeps what a submodule holds, and gives an empty folder for one that is gone', () => {
    const submodule = { kind: 'directory', content: () => Buffer.alloc(0) }
    const tree = overlaid({ 'a/b': '', c: '' }, { a: submodule, c: submodule })
    expect([listing(tree), tree.lookup('c').kind]).toEqual([['a/b'], 'directory'])
  })
})

describe("git's changes", () => {
  test.skipIf(onWindows)('give back a link and a submodule as what they were', () => {
    const root = checkout({ 'web/a': '', site: link('web') })
    git(root, 'update-index', '--add', '--cacheinfo', `160000,${commitAll(root)},lib.js`)
    git(root, 'commit', '-qm', 'submodule')
    git(root, 'rm', '-q', 'site')
    git(root, 'update-index', '--force-remove', 'lib.js')
    const base = undone(root, changeSince(root, 'HEAD'))
    expect([base.lookup('site'), base.lookup('lib.js').kind]).toEqual([{ kind: 'directory', real: 'web' }, 'directory'])
  })

  test.skipIf(onWindows)('include a file whose mode alone has changed', () => {
    const root = checkout({ a: 'same', b: 'same', c: 'same' })
    commitAll(root)
    chmodSync(join(root, 'c'), 0o755)
    const change = changeSince(writeFiles(writeFiles(root, { a: null }), { a: link('b') }), 'HEAD')
    expect(change.files.map(({ path }) => path)).toEqual(['a', 'c'])
  })

  test('leave an unmerged file as it is on disk', () => {
    const root = checkout({ a: 'base' })
    const fork = commitAll(root)
    commitAll(writeFiles(root, { a: 'theirs' }))
    git(root, 'checkout', '-qb', 'topic', fork)
    commitAll(writeFiles(root, { a: 'ours' }))
    expect(() => git(root, 'merge', 'main')).toThrow()
    expect(stagedChange(root).files).toEqual([])
    expect(undone(root, unstagedChange(root)).exists('a')).toBe(true)
  })

  test('know a rename, staged or not, and undo it', () => {
    const root = checkout({ 'a.md': 'a', 'b.md': 'b', 'kept.md': 'k' })
    commitAll(root)
    git(root, 'mv', 'a.md', 'staged.md')
    writeFiles(root, { 'b.md': null, 'moved.md': 'b', 'kept.md': 'edited', 'other.md': 'k' })
    const change = changeSince(root, 'HEAD')
    const renames = change.files.flatMap(({ path, from, status }) => (from ? [[from, path, status]] : []))
    expect(renames).toEqual([
      ['a.md', 'staged.md', 'edited'],
      ['b.md', 'moved.md', 'edited'],
    ])
    expect(listing(undone(root, change))).toEqual(['a.md', 'b.md', 'kept.md'])
  })

  test('say so when a file of the older side cannot be had', async () => {
    const root = checkout({ a: 'old' })
    commitAll(root)
    const id = git(root, 'rev-parse', 'HEAD:a')
    const { base } = changeOn(localDisk(root, root), root, changeSince(writeFiles(root, { a: null }), 'HEAD'))
    expect(await base.fetchWanted()).toBe('nothing-wanted')
    writeFiles(root, { [`.git/objects/${id.slice(0, 2)}`]: null })
    expect(() => base.disk().read('a', 9)).toThrow('cannot be read from git')
    expect((await base.fetchWanted()).message).toContain('git does not have the object')
  })

  test('say what became of each file', () => {
    const root = checkout({ edited: 'a', removed: 'b', untracked: 'c' })
    commitAll(root)
    git(root, 'rm', '-q', '--cached', 'untracked')
    const change = changeSince(writeFiles(root, { edited: 'd', removed: null, added: 'e' }), 'HEAD')
    expect(Object.fromEntries(change.files.map(({ path, status }) => [path, status]))).toEqual({
      added: 'added',
      edited: 'edited',
      removed: 'removed',
      untracked: 'edited',
    })
    expect(listing(undone(root, change))).toEqual(['edited', 'removed', 'untracked'])
  })
})
