// The checkout that the `path` input names.
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs'
import { relative } from 'node:path'
import { quote } from '../basics/text.js'
import { topLevel } from '../checkout/git.js'
import { localDisk } from '../checkout/local-disk.js'
import { contains, toPosix } from '../checkout/system-paths.js'
import { Tree } from '../probe/index.js'
import { InvalidSetting } from '../settings/entry.js'
import type { Inputs } from './inputs.js'

/** Undefined if nothing was checked out there. Throws `InvalidSetting`. */
export function openCheckout({ root, workspace }: Inputs): Tree | undefined {
  if (!existsSync(root) || !statSync(root).isDirectory() || readdirSync(root).length === 0) return undefined
  if (!contains(realpathSync(workspace), realpathSync(root))) {
    throw new InvalidSetting('The input "path" links out of the workspace. Allowed: a folder inside the workspace.')
  }
  // GitHub gives and takes paths from the top of the repository, so from anywhere else none of them would fit.
  const top = topLevel(root) ?? root
  if (top !== root && contains(workspace, top)) {
    const [folder, checkout] = [relative(top, root), relative(workspace, top) || '.'].map(toPosix).map(quote)
    throw new InvalidSetting(
      `The input "path" names ${folder}, a folder inside the checkout ${checkout}. Allowed: the top of a checkout. ` +
        'To check only the plans of one folder, use the input "plans".',
    )
  }
  return new Tree(localDisk(root, workspace))
}
