#!/usr/bin/env node
import { catalogue } from '../../games/catalogue.ts';
import { runCommandLine } from '../../src/cli/index.ts';

// This file runs from dist/apps/cli.
await runCommandLine({ catalogue, root: new URL('../../../', import.meta.url) });
