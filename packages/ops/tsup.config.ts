import { defineConfig } from 'tsup';
import shared from '../../tsup.config.js';

export default defineConfig({ ...shared, noExternal: [/register_all_gradients/] });
