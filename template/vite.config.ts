import { tamaya } from 'tamaya/vite';
import { viteSingleFile } from 'vite-plugin-singlefile';

export default { plugins: [tamaya(), viteSingleFile()], test: { testTimeout: 60_000 } };
